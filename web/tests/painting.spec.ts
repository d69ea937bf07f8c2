// The stage repaints only what changed, which must give the picture that painting it all would.

import type { Player } from "./rig/player.ts";
import { Puzzle } from "./rig/puzzles.ts";
import { expect, test } from "./rig/test.ts";

const crazy = new Puzzle("--level crazy --seed 1");

test.use({ deviceScaleFactor: 2.625 });

/** How many of the strips' values a fresh start changes by more than the rounding of a soft edge. */
const leftovers = (player: Player) =>
  player.page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const read = (): Uint8ClampedArray | number[] => {
      const ratio = devicePixelRatio;
      const whole = new OffscreenCanvas(innerWidth * ratio, innerHeight * ratio);
      const context = whole.getContext("2d");
      context?.fillRect(0, 0, whole.width, whole.height);
      for (const strip of document.querySelectorAll<HTMLCanvasElement>(".strip")) {
        const { x, y, width } = strip.getBoundingClientRect();
        if (width > 0) context?.drawImage(strip, Math.round(x * ratio), Math.round(y * ratio));
      }
      return context?.getImageData(0, 0, whole.width, whole.height).data ?? [];
    };
    const patched = read();
    for (const strip of document.querySelectorAll(".strip")) {
      strip.dispatchEvent(new Event("contextrestored"));
    }
    const fresh = read();
    let count = fresh.some((value) => value > 0 && value < 255) ? 0 : NaN;
    for (let at = 0; at < fresh.length; at++) {
      if (Math.abs((fresh[at] ?? 0) - (patched[at] ?? 0)) > 64) count++;
    }
    return count;
  });

/** The surface of each canvas that is painted on from now on. */
const watchPainting = (player: Player) =>
  player.page.evaluateHandle(() => {
    const painted: (string | undefined)[] = [];
    const note = (canvas: HTMLElement) => painted.push(canvas.parentElement?.dataset.surface);
    const contexts = ImageBitmapRenderingContext.prototype;
    const transfer = Reflect.get(contexts, "transferFromImageBitmap");
    contexts.transferFromImageBitmap = function (bitmap) {
      if (bitmap) note(this.canvas as HTMLElement);
      transfer.call(this, bitmap);
    };
    const clear = Reflect.get(CanvasRenderingContext2D.prototype, "clearRect");
    CanvasRenderingContext2D.prototype.clearRect = function (...area) {
      note(this.canvas);
      clear.apply(this, area);
    };
    return painted;
  });

test("a pinch moves the painted board, which fills the window and is sharp at the end", async ({
  player,
  page,
}) => {
  await player.start(crazy.givens);
  await player.press("focus_c");
  const canvas = page.locator("[data-surface=board] .draft");
  const { x, y } = await player.middle([10, 10]);
  const pair = (apart: number) => [-1, 1].map((side) => ({ x: x + (side * apart) / 2, y }));
  const painted = await watchPainting(player);
  await player.fingers.down(...pair(200));
  await player.fingers.move(pair(140), 20);
  await player.idle();
  const [frame, moving] = [await canvas.locator("..").boundingBox(), await canvas.boundingBox()];
  expect(moving?.x).toBeLessThan(frame?.x ?? 0);
  expect(moving?.width).toBeGreaterThan(frame?.width ?? 0);
  expect((await painted.jsonValue()).filter((id) => id === "board")).toHaveLength(1);

  await player.fingers.up();
  await player.settle();
  await expect(canvas).toBeHidden();
  const strip = page.locator("[data-surface=board] .strip").first();
  await expect(strip).toBeVisible();
  await expect(strip).toHaveJSProperty("width", Math.round(2.625 * (frame?.width ?? 0)));
});

test("an idle game does no work but its clock", async ({ player, page }) => {
  await player.start(crazy.givens);
  const painted = await watchPainting(player);
  const work = await page.evaluateHandle(() => {
    const work = { frames: 0, boardsDescribed: 0 };
    const request = requestAnimationFrame.bind(window);
    window.requestAnimationFrame = (draw) => (work.frames++, request(draw));
    // Each node's label crosses from the core as a text of its own.
    const decode = Reflect.get(TextDecoder.prototype, "decode");
    TextDecoder.prototype.decode = function (bytes) {
      const text = decode.call(this, bytes);
      if (text === "cell_0") work.boardsDescribed++;
      return text;
    };
    return work;
  });
  for (let second = 0; second < 2; second++) {
    const shown = (await player.control("top_line").textContent()) ?? "";
    await expect(player.control("top_line")).not.toHaveText(shown);
  }
  const { frames, boardsDescribed } = await work.jsonValue();
  const paints = await painted.jsonValue();
  expect(new Set(paints)).toEqual(new Set(["top_line"]));
  expect(frames).toBeLessThanOrEqual(paints.length + 1);
  expect(boardsDescribed).toBe(0);
  await player.keys("ArrowDown");
  expect((await work.jsonValue()).boardsDescribed).toBeGreaterThan(0);
});

test("no act leaves a part of the last picture behind", async ({ player, page }) => {
  const cell = crazy.blankInBox([6, 6]);
  const acts = {
    zoom: () => player.press(cell),
    note: () => player.press("notes", "digit_4", "notes"),
    "full notes": () => player.keys("Shift+F"),
    strike: () => player.press("notes", "digit_4", "digit_9", "notes"),
    entry: () => player.press("digit_7"),
    undo: () => player.press("undo"),
    "another grid": () => player.press("focus_br"),
    pinch: () => player.pinch([16, 16], 160, 110),
    "the keyboard's focus": () => player.keys("Shift+Tab", "Shift+Tab"),
    "a hint": async () => {
      await player.press("hint");
      await player.pressIfShown("confirm");
    },
    "its end": () => player.keys("Escape"),
    dark: () => page.emulateMedia({ colorScheme: "dark" }),
    rotation: () => player.resize(852, 393),
  };
  await player.start(crazy.givens);
  for (const [name, act] of Object.entries(acts)) {
    await act();
    await player.settle();
    expect(await leftovers(player), name).toBe(0);
  }
});
