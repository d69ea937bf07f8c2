// The saves in IndexedDB. A file is its chunks, keyed by name and offset, so a move adds one record.

import type { Batch, Fault, StoredFile } from "#core";
import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import { sleep, within } from "../deadline.ts";

interface Schema extends DBSchema {
  chunks: { key: [string, number]; value: { name: string; offset: number; bytes: Uint8Array } };
  /** The tab that opened the saves last. No other may write, whether or not there are Web Locks. */
  owner: { key: "tab"; value: number | undefined };
}

type Change = Batch["changes"][number];

/** With `lost` the connection is at fault, and a new one or a reload may cure it. */
type Failure = Fault & { lost: boolean };

/** How a write went: well, refused because another tab has the saves, or badly. */
type Outcome = undefined | "taken" | Failure;

const DEADLINE_SECONDS = 8;
const OPENING_TRIES = 3;

function connect(): Promise<IDBPDatabase<Schema>> {
  return openDB<Schema>("samurai", 1, {
    upgrade(db) {
      db.createObjectStore("chunks", { keyPath: ["name", "offset"] });
      db.createObjectStore("owner");
    },
  });
}

export interface Opened {
  storage: Storage;
  files: StoredFile[];
}

export class Storage {
  private constructor(
    /** Nothing after the connection was lost. The next write then makes a new one. */
    private db: IDBPDatabase<Schema> | undefined,
    private readonly owner: number | undefined,
    /** Why the saves could not be read. Then nothing is written over them. */
    readonly unread?: Failure,
  ) {}

  static async open(tries = OPENING_TRIES): Promise<Opened> {
    try {
      return await within(DEADLINE_SECONDS / 2, connect()).then((db) =>
        within(4 * DEADLINE_SECONDS, Storage.read(db)),
      );
    } catch (error) {
      const failure = failureOf(error);
      if (failure.lost && tries > 1) return sleep(200).then(() => Storage.open(tries - 1));
      return { storage: new Storage(undefined, undefined, failure), files: [] };
    }
  }

  private static async read(db: IDBPDatabase<Schema>): Promise<Opened> {
    // Storage that is full can still be read.
    await db.put("owner", Math.random(), "tab").catch(() => undefined);
    const [owner, chunks] = await Promise.all([db.get("owner", "tab"), db.getAll("chunks")]);
    const storage = new Storage(db, owner);

    const parts = new Map<string, Uint8Array[]>();
    for (const { name, bytes } of chunks) {
      if (!parts.get(name)?.push(bytes)) parts.set(name, [bytes]);
    }
    const files = [...parts].map(([name, chunks]) => ({ name, bytes: joined(chunks) }));
    // Each is stored as one chunk again, which keeps the next start quick.
    const split = files.filter(({ name }) => parts.get(name)?.length !== 1);
    const changes = split.map((file) => ({ ...file, offset: 0 }));
    if (changes.length > 0) void storage.write({ changes, sync: false });
    return { storage, files };
  }

  async write(batch: Batch): Promise<Outcome> {
    if (this.unread) return { ...this.unread, lost: false };
    const giveUp = new AbortController();
    try {
      return await within(DEADLINE_SECONDS, this.transact(batch, giveUp.signal));
    } catch (error) {
      // A request that fails aborts its transaction, but a call that throws or a deadline does not.
      giveUp.abort();
      const failure = failureOf(error);
      if (failure.lost) {
        this.db?.close();
        this.db = undefined;
      }
      return failure;
    }
  }

  private async transact({ changes, sync }: Batch, givenUp: AbortSignal): Promise<Outcome> {
    const db = (this.db ??= await connect());
    if (givenUp.aborted) return undefined;
    const durability = sync ? "strict" : "relaxed";
    const transaction = db.transaction(["chunks", "owner"], "readwrite", { durability });
    givenUp.onabort = () => {
      try {
        transaction.abort();
      } catch {
        // It has ended already.
      }
    };
    const owner = transaction.objectStore("owner");
    const chunks = transaction.objectStore("chunks");
    const apply = async ({ name, offset, bytes }: Change): Promise<void> => {
      if (offset === 0) await chunks.delete(IDBKeyRange.bound([name, 0], [name, Infinity]));
      if (bytes) await chunks.put({ name, offset, bytes });
    };
    const writing = async (): Promise<Outcome> => {
      if ((await owner.get("tab")) !== this.owner) return "taken";
      await Promise.all(changes.map(apply));
      // A transaction that changes nothing would sync nothing.
      if (changes.length === 0) await owner.put(this.owner, "tab");
      return undefined;
    };
    const [outcome] = await Promise.all([writing(), transaction.done]);
    return outcome;
  }
}

function failureOf(error: unknown): Failure {
  const name = error instanceof DOMException ? error.name : "";
  return {
    full: name === "QuotaExceededError",
    cause: error instanceof Error ? error.message : String(error),
    lost: ["InvalidStateError", "TimeoutError", "UnknownError"].includes(name),
  };
}

function joined(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}
