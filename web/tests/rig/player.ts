// Plays the game as a person would. Each act returns once the page has saved and drawn its result.
// Rows and columns count from 0 across the whole board.

import type { Locator, Page } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { GLANCE_MS, skip } from "./clock.ts";
import { Fingers, type Point } from "./fingers.ts";

export type Cell = readonly [row: number, column: number];

/** Long enough to be a hold, and for a drag not to end in a flick. */
const HOLD_MS = 700;
const REST_MS = 200;

export const cellId = ([row, column]: Cell): string => `cell_${row * 21 + column}`;

export class Player {
  readonly fingers: Fingers;

  constructor(
    readonly page: Page,
    readonly url: string,
    private readonly touch: boolean,
  ) {
    this.fingers = new Fingers(page);
  }

  async visit(): Promise<void> {
    await this.page.goto(this.url);
    await this.settle();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.settle();
  }

  /** A new size moves the controls, and the core drops a tap that comes before a person could see it. */
  async resize(width: number, height: number): Promise<void> {
    // eslint-disable-next-line no-restricted-properties -- This is where it is waited for.
    await this.page.setViewportSize({ width, height });
    await this.page.waitForFunction(
      (size) => `${innerWidth} ${innerHeight}` === size,
      `${width} ${height}`,
    );
    await this.settle();
  }

  /** Waits for the page, and then lets the time pass that a person would take to look at it. */
  async settle(): Promise<void> {
    await this.idle();
    await skip(this.page, GLANCE_MS);
  }

  async idle(): Promise<void> {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    await this.page.waitForFunction(
      () =>
        document.querySelector("main") &&
        !document.body.dataset.busy &&
        document.getAnimations().every(({ playState }) => playState !== "running"),
    );
  }

  /** Pastes a code, a puzzle, a saved game or a backup. */
  async paste(text: string): Promise<void> {
    await this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
    await this.settle();
  }

  /** Opens a code or a puzzle, and skips the warm-up. */
  async start(puzzle: string): Promise<void> {
    await this.paste(puzzle);
    await this.pressIfShown("skip_tour");
  }

  control(id: string | Cell): Locator {
    return this.page.locator(
      `[data-id="${typeof id === "string" ? id : cellId(id)}"]:not([inert] *)`,
    );
  }

  /** Taps or clicks controls and cells, one after another. */
  async press(...ids: (string | Cell)[]): Promise<void> {
    for (const id of ids) {
      const { x, y } = await this.middle(id);
      await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
      await this.settle();
    }
  }

  async pressIfShown(id: string): Promise<void> {
    if (await this.shows(id)) await this.press(id);
  }

  /** Activates it as a screen reader does, in sight or not. */
  async activate(id: string | Cell): Promise<void> {
    await this.control(id).dispatchEvent("click");
    await this.settle();
  }

  async keys(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settle();
  }

  async back(): Promise<void> {
    await this.page.goBack();
    await this.settle();
  }

  /** One finger through these places. With `hold`, it first stays on the first of them. */
  async drag(places: (Point | string | Cell)[], { hold = false } = {}): Promise<void> {
    const points = await Promise.all(places.map((place) => this.middle(place)));
    await this.fingers.down(...points.slice(0, 1));
    if (hold) await this.fingers.rest(HOLD_MS);
    for (const point of points.slice(1)) await this.fingers.move([point]);
    await this.lift();
  }

  async hold(place: Point | string | Cell): Promise<void> {
    await this.drag([place], { hold: true });
  }

  /** Two fingers about a place, which go from one distance apart to another. */
  async pinch(place: Point | Cell, from: number, to: number): Promise<void> {
    const { x, y } = await this.middle(place);
    const pair = (apart: number) => [-1, 1].map((side) => ({ x: x + (side * apart) / 2, y }));
    await this.fingers.down(...pair(from));
    await this.fingers.move(pair(to), 10);
    await this.lift();
  }

  /** Presses a control that gives a file, and returns the file. */
  async download(id: string): Promise<{ name: string; bytes: Buffer }> {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(id)]);
    return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
  }

  /** Presses a control that asks for a file, and gives it one. */
  async upload(id: string, buffer: Buffer, name = "file.txt"): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(id)]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer });
    await this.settle();
  }

  async screen(): Promise<string | null> {
    if (await this.page.getByRole("alertdialog").count()) return "question";
    return this.page.locator("main").getAttribute("data-screen");
  }

  async shows(id: string): Promise<boolean> {
    return (await this.control(id).count()) > 0;
  }

  /** The ids of all that can be pressed, but for the board's cells. */
  ids(): Promise<string[]> {
    const pressable =
      ":is(button, input)[data-id]:not([data-id^=cell_], [aria-disabled], :disabled, [inert] *)";
    return this.page.locator(pressable).evaluateAll((all) => all.map((it) => it.dataset.id ?? ""));
  }

  /** What a screen reader says for it. */
  async says(id: string | Cell): Promise<string> {
    return (await this.control(id).getAttribute("aria-label")) ?? "";
  }

  /** The board as a line of 441 characters. */
  board(): Promise<string> {
    return this.page.evaluate(() =>
      Array.from({ length: 441 }, (_, index) => {
        const label = document.querySelector(`[data-id=cell_${index}]`)?.getAttribute("aria-label");
        return /^\d/.exec(label ?? "")?.[0] ?? ".";
      }).join(""),
    );
  }

  /** The side of a cell, in points. */
  cellSize(): Promise<number> {
    const widest = (cells: HTMLElement[]) => Math.max(...cells.map((cell) => cell.offsetWidth));
    return this.page.locator(".stage .cell").evaluateAll(widest);
  }

  async inSight(cell: Cell): Promise<boolean> {
    return (await this.control(cell).getAttribute("class")) !== "unseen";
  }

  async middle(place: Point | string | Cell): Promise<Point> {
    if (typeof place === "object" && "x" in place) return place;
    return this.control(place).evaluate((element) => {
      if (element.matches(".unseen"))
        throw new Error(`${element.dataset.id ?? ""} is out of sight`);
      if (element.closest(".page")) element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
  }

  private async lift(): Promise<void> {
    await this.fingers.rest(REST_MS);
    await this.fingers.up();
    await this.settle();
  }
}
