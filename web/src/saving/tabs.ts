// One tab at a time has the saves.

import { sleep, within } from "../deadline.ts";

const LOCK = "samurai";
/** A tab holds this one while it has moves that it could not save. */
const UNSAVED = "samurai-unsaved";

/** Plain http has none. The owner's mark in storage then keeps a second tab from writing. */
const locks = "locks" in navigator ? navigator.locks : undefined;

/** `lost` settles when another tab takes the saves over. */
interface Hold {
  lost: Promise<void>;
}

const never = new Promise<never>(() => undefined);

function tryToHold(locks: LockManager): Promise<Hold | undefined> {
  return new Promise((resolve) => {
    const lost: Promise<void> = locks
      .request(LOCK, { ifAvailable: true }, async (lock) => {
        resolve(lock ? { lost } : undefined);
        if (lock) await never;
      })
      // Where storage is switched off there are no locks either, and nothing to guard.
      .catch(() => resolve({ lost: never }));
  });
}

/** Nothing if another tab has them. */
export async function holdSaves(): Promise<Hold | undefined> {
  if (!locks) return { lost: never };
  // The page that this one has replaced may take a moment to let go.
  for (let tries = 0; tries < 5; tries++) {
    const hold = await within(4, tryToHold(locks)).catch(() => ({ lost: never }));
    if (hold) return hold;
    await sleep(200);
  }
  return undefined;
}

export function takeSavesOver(): void {
  const stolen = locks?.request(LOCK, { steal: true }, () => undefined) ?? Promise.resolve();
  void within(2, stolen).finally(() => location.reload());
}

let releaseUnsaved: (() => void) | undefined;

export function tellTabsOfUnsavedMoves(unsaved: boolean): void {
  releaseUnsaved?.();
  if (!unsaved) return;
  const saved = new Promise<void>((release) => (releaseUnsaved = release));
  locks?.request(UNSAVED, { mode: "shared" }, () => saved).catch(() => undefined);
}

export async function someTabHasUnsavedMoves(): Promise<boolean> {
  const state = locks && (await within(2, locks.query()).catch(() => undefined));
  return state?.held?.some(({ name }) => name === UNSAVED) ?? false;
}
