// The page's line to the core. An update is shown only once what it changed has been written.

import type { Batch, Fault, Game, Input, ReaderNode, Update } from "#core";
import { setBusy } from "./busy.ts";
import type { Storage } from "./saving/storage.ts";
import { tellTabsOfUnsavedMoves } from "./saving/tabs.ts";
import { reloadOnce } from "./system/recovery.ts";

interface Endings {
  /** Another tab has the saves now. `unsaved` says whether moves made here are not among them. */
  elsewhere: (unsaved: boolean) => void;
  /** The core trapped, or the page failed. */
  broken: (cause: unknown) => void;
}

export class Link {
  /** Answers that have not been shown, oldest first. */
  private readonly unshown: Update[] = [];
  private show: ((update: Update) => void) | undefined;
  private writing = false;
  private failing = false;
  private showing = false;
  private stopped = false;

  constructor(
    private readonly game: Game,
    private readonly storage: Storage,
    private readonly endings: Endings,
  ) {}

  /** Nothing is shown until `introduce` has told the core about the window. */
  open(introduce: () => void, show: (update: Update) => void): void {
    introduce();
    this.show = show;
    this.advance();
  }

  /** Whether the screen shows all that the core knows. */
  get caughtUp(): boolean {
    return this.unshown.length === 0;
  }

  get isStopped(): boolean {
    return this.stopped;
  }

  send(input: Input): void {
    this.call((game) => {
      const update = game.send(input);
      // A pinch need not wait for an earlier move to reach the medium.
      const bare = !update.content && update.effects.length === 0;
      if (bare && this.writing && this.caughtUp) this.show?.(update);
      else this.unshown.push(update);
      this.advance();
    });
  }

  /** A click that no finger or mouse made is a key's or a screen reader's, and cannot be a slip. */
  press(control: string, click?: MouseEvent): void {
    if (click?.detail) this.tellWait(click);
    this.send({ kind: click?.detail ? "tap" : "press", control });
  }

  /** A busy page hears of a touch late, and the core judges a double tap by when it came. */
  tellWait(touch: Event): void {
    this.send({ kind: "late", ms: Math.round(performance.now() - touch.timeStamp) });
  }

  tick(): void {
    this.send({ kind: "tick" });
  }

  import(contents: string | Uint8Array, name = ""): void {
    const bytes = typeof contents === "string" ? new TextEncoder().encode(contents) : contents;
    this.call((game) => game.import(bytes, name));
    this.tick();
  }

  importScans(name: string, scans: string[]): void {
    this.call((game) => game.importScans(name, scans));
    this.tick();
  }

  nodes(): ReaderNode[] {
    return this.call((game) => game.nodes()) ?? [];
  }

  topLine(): ReaderNode | undefined {
    return this.call((game) => game.topLine());
  }

  say(key: string, ...args: string[]): string {
    return this.call((game) => game.phrase(key, args)) ?? "";
  }

  /** The puzzle that shows, as a page of SVG. */
  printedPage(): string | undefined {
    return this.call((game) => game.printedPage());
  }

  /** The slow job that is waiting. Asking also starts the sync that is due. */
  takeJob(): string | undefined {
    const job = this.call((game) => game.takeJob());
    this.tick();
    return job;
  }

  finishJob(answer: string): void {
    this.call((game) => game.finishJob(answer));
    this.tick();
  }

  fail(cause: unknown): void {
    this.stop(() => this.endings.broken(cause));
  }

  yieldToOtherTab(): void {
    this.stop(() => this.endings.elsewhere(this.failing));
  }

  private stop(ending: () => void): void {
    if (this.stopped) return;
    this.stopped = true;
    tellTabsOfUnsavedMoves(false);
    ending();
  }

  private call<T>(use: (game: Game) => T): T | undefined {
    if (this.stopped) return undefined;
    try {
      return use(this.game);
    } catch (error) {
      this.fail(error);
      return undefined;
    }
  }

  /** Starts the next write, and shows the updates that need none. */
  private advance(): void {
    // Storage that fails may take its whole deadline to say so again, and play goes on meanwhile.
    while (this.show && (!this.writing || this.failing) && !this.showing && !this.stopped) {
      const batch = this.game.takeBatch();
      const covered = this.unshown.length;
      const waits = batch !== undefined && batch.changes.length > 0 && !this.failing;
      if (batch) void this.write(batch, waits ? covered : 0);
      if (waits || covered === 0) break;
      this.showOldest(covered);
    }
    setBusy("saving", this.writing);
  }

  /** Showing an update can send an input, whose answer has to wait its turn. */
  private showOldest(count: number): void {
    this.showing = true;
    for (const update of this.unshown.slice(0, count)) this.show?.(update);
    this.unshown.splice(0, count);
    this.showing = false;
  }

  private async write(batch: Batch, covered: number): Promise<void> {
    this.writing = true;
    const outcome = await this.storage.write(batch);
    if (outcome === "taken") this.yieldToOtherTab();
    // Only a reload brings a lost connection back, but it would drop moves that are not saved.
    else if (outcome?.lost && !this.failing && reloadOnce()) this.stop(() => undefined);
    else this.call((game) => this.written(game, outcome, covered));
  }

  private written(game: Game, fault: Fault | undefined, covered: number): void {
    game.finishBatch(fault);
    this.showOldest(covered);
    this.writing = false;
    const changed = this.failing !== (fault !== undefined);
    this.failing = fault !== undefined;
    if (changed) {
      tellTabsOfUnsavedMoves(this.failing);
      this.tick();
    } else this.advance();
  }
}
