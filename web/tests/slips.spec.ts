// A second tap, or one that was aimed at a screen that has gone, presses nothing.

import { skip } from "./rig/clock.ts";
import type { Cell, Player } from "./rig/player.ts";
import { digitAt, easy, Puzzle } from "./rig/puzzles.ts";
import { expect, test } from "./rig/test.ts";

const corner = easy.blankInBox([0, 0]);
const other = easy.blankInBox([3, 3]);
const wrongAt = (cell: Cell): string[] =>
  ["1", "2", "3", "4"].filter((digit) => digit !== easy.answer(cell));
const GAP_MS = 250;

test.use({ viewport: { width: 390, height: 844 } });

/** All that the screen says and has chosen, but for its clock. */
const everything = (player: Player): Promise<string[]> =>
  player.page.locator("main, h1, [data-id]:not([data-id=top_line])").evaluateAll((all) =>
    all.map((it) => {
      const { screen, id } = it.dataset;
      const checked = it instanceof HTMLInputElement && it.checked;
      const states = [it.ariaLabel, it.ariaCurrent, it.ariaPressed, it.ariaChecked, checked];
      return [screen, id, it.matches("h1") && it.textContent, ...states].join();
    }),
  );

/** The second tap lands where the first target was, on something pressable if any is there now. */
async function doubleTap(player: Player, target: string | Cell, lateMs = 0): Promise<void> {
  const { page } = player;
  const first = await player.middle(target);
  const box = await player.control(target).boundingBox();
  await skip(page, 0, { stop: true });
  await player.fingers.tap(first);
  await player.idle();
  const afterOne = await everything(player);

  const second = await page.evaluate((box) => {
    const shares = [0.5, 0.25, 0.75, 0.1, 0.9];
    const points = shares.flatMap((down) =>
      shares.map((across) => ({
        x: (box?.x ?? 0) + (box?.width ?? 0) * across,
        y: (box?.y ?? 0) + (box?.height ?? 0) * down,
      })),
    );
    const pressable = "button:not([aria-disabled]), input";
    return points.find(({ x, y }) => document.elementFromPoint(x, y)?.closest(pressable));
  }, box);
  await skip(page, GAP_MS + lateMs, { stop: true, lateMs });
  await player.fingers.tap(second ?? first);
  await player.idle();
  expect.soft(await everything(player), `a second tap on ${String(target)}`).toEqual(afterOne);
  await player.settle();
}

async function check(player: Player): Promise<void> {
  await player.press("hint");
  await player.pressIfShown("confirm");
}

test("a double tap on a tool, a hint or RESUME leaves the pad and the board alone", async ({
  player,
}) => {
  await player.start(easy.code);
  await player.press(corner, `digit_${easy.answer(corner)}`);
  for (const tool of ["pairs", "bookmark"]) {
    await player.press("tools");
    await doubleTap(player, tool);
  }
  await player.press("menu");
  await doubleTap(player, "resume");
  await player.press("hint");
  await player.pressIfShown("confirm");
  await doubleTap(player, "close");
  await player.press("hint");
  while (!(await player.says("hint")).includes("Apply")) await player.press("hint");
  await doubleTap(player, "hint");
  expect(digitAt(await player.board(), corner)).toBe(easy.answer(corner));
});

test("a double tap on one of Check's repairs makes only that repair", async ({ player }) => {
  await player.start(easy.code);
  await player.press(corner, `digit_${easy.answer(corner)}`, other);
  for (const repair of ["clear_wrong", "rewind"]) {
    await player.keys(wrongAt(other)[0] ?? "");
    await check(player);
    await doubleTap(player, repair);
    await player.pressIfShown("confirm");
    expect(digitAt(await player.board(), other)).toBe(".");
  }
  await player.keys("Shift+F", `Shift+Digit${easy.answer(other)}`);
  await player.keys(`Shift+Digit${wrongAt(other)[0] ?? ""}`);
  await check(player);
  await doubleTap(player, "put_back");
  expect(digitAt(await player.board(), corner)).toBe(easy.answer(corner));
});

test("a double tap is still known when a busy page hears of it late", async ({ player }) => {
  await player.start(easy.code);
  await player.press(corner, `digit_${easy.answer(corner)}`, "tools");
  await doubleTap(player, "pairs", 800);
  await player.press("menu");
  await doubleTap(player, "restart", 800);
});

test("a double tap that zooms chooses one cell, and enters no digit", async ({ player }) => {
  await player.start(easy.code);
  await doubleTap(player, other);
  await expect(player.control(other)).toHaveAttribute("aria-current");
  await player.keys("Escape", "g", "m");
  await player.press("digit_5");
  await doubleTap(player, corner);
  expect(await player.board()).toBe(easy.givens);
});

test("a double tap on a page neither starts, deletes nor gives up a game", async ({ player }) => {
  await player.start(easy.allBut(corner));
  await player.press(corner, `digit_${easy.answer(corner)}`);
  await doubleTap(player, "new_puzzle");
  expect(await player.screen()).toBe("start");

  for (const blank of easy.blanks.slice(1, 5)) await player.start(easy.allBut(blank));
  await player.reload();
  await player.press("games");
  await doubleTap(player, "discard_1");

  await player.reload();
  await player.press("level_easy", "play");
  await player.pressIfShown("skip_tour");
  const blank = (await player.board()).indexOf(".");
  await player.activate([Math.floor(blank / 21), blank % 21]);
  await player.keys("5");
  await player.resize(740, 304);
  await player.reload();
  await doubleTap(player, "play");
  expect(await player.screen()).toBe("question");
  for (const id of await player.ids()) {
    await expect(player.control(id)).toBeInViewport({ ratio: 1 });
  }
  await player.fingers.tap({ x: 5, y: 150 });
  await expect.poll(() => player.screen()).toBe("start");
});

test("a tap that comes just after the game is lost presses nothing", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.press("mistakes_three_lives");
  await player.start(easy.code);
  await player.press(corner);
  const aims = [await player.middle("undo"), await player.middle("erase")];
  await player.keys(...wrongAt(corner).slice(0, 2));
  await skip(page, 0, { stop: true });
  await page.keyboard.press(wrongAt(corner)[2] ?? "");
  await skip(page, 5000, { stop: true });
  await expect(page.getByRole("heading", { name: "Out of lives" })).toBeVisible();
  await player.idle();

  const lost = await everything(player);
  await skip(page, GAP_MS, { stop: true });
  for (const aim of [...aims, await player.middle("new_puzzle")]) await player.fingers.tap(aim);
  await player.idle();
  expect(await everything(player)).toEqual(lost);
});

test("a tap that is dropped leaves a choice and a switch as they were", async ({
  player,
  page,
}) => {
  for (const control of ["input[type=radio]:not(:checked)", "[role=switch]"]) {
    await skip(page, 0, { stop: true });
    await player.control("preferences").tap();
    await player.idle();
    const before = await everything(player);
    await page.locator(control).first().tap();
    await player.idle();
    expect(await everything(player)).toEqual(before);
    await player.back();
  }
});

test("quick taps on the pad all count, but never run through a hint", async ({ player, page }) => {
  const quickly = async (...ids: string[]) => {
    for (const id of ids) {
      await skip(page, 120, { stop: true });
      await player.fingers.tap(await player.middle(id));
      await player.idle();
    }
    await player.settle();
  };
  const crazy = new Puzzle("--level crazy --seed 1");
  const cell = crazy.blankInBox([0, 0]);
  await player.start(crazy.givens);
  await player.press(cell);
  await quickly("notes", "digit_1", "digit_2", "digit_3", "digit_2");
  expect(await player.says(cell)).toMatch(/^notes 1 and 3,/);

  await player.press("undo", "undo", "undo", "undo", "hint");
  await player.pressIfShown("confirm");
  await skip(page, 600, { stop: true });
  await quickly("hint", "hint", "hint");
  expect(await player.says("hint")).toContain("Explain");
});
