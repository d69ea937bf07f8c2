// Keys, with the `key` and the `code` that each keyboard really gives them.

import type { Cell, Player } from "./rig/player.ts";
import { easy } from "./rig/puzzles.ts";
import { expect, test } from "./rig/test.ts";

const corner = easy.blankInBox([0, 0]);
const [CTRL, SHIFT] = [2, 8];

type Stroke = [key: string, code: string, modifiers?: number];
/** Keys, and how the cell then begins to read. */
type Step = [reads: string, ...strokes: Stroke[]];

async function type(player: Player, ...strokes: Stroke[]): Promise<void> {
  const session = await player.page.context().newCDPSession(player.page);
  for (const [key, code, modifiers = 0] of strokes) {
    const isKeypad = code.startsWith("Numpad");
    for (const type of ["keyDown", "keyUp"] as const) {
      await session.send("Input.dispatchKeyEvent", { type, key, code, modifiers, isKeypad });
    }
  }
  await player.settle();
}

const LAYOUTS: Record<string, Step[]> = {
  US: [
    ["notes 6,", ["^", "Digit6", SHIFT]],
    ["notes 2 and 6,", ["n", "KeyN"], ["2", "Digit2"], ["n", "KeyN"]],
    ["6,", ["6", "Digit6"]],
    ["notes 2 and 6,", ["z", "KeyZ", CTRL]],
  ],
  French: [
    ["empty,", ["-", "Digit6"]],
    ["6,", ["6", "Digit6", SHIFT]],
    ["empty,", ["z", "KeyW", CTRL]],
    ["notes 2,", ["n", "KeyN"], ["2", "Digit2", SHIFT], ["n", "KeyN"]],
  ],
  German: [
    ["notes 3,", ["§", "Digit3", SHIFT]],
    ["6,", ["6", "Digit6"]],
    ["notes 3,", ["z", "KeyY", CTRL]],
    ["6,", ["y", "KeyZ", CTRL]],
  ],
  Russian: [
    ["notes 3,", ["№", "Digit3", SHIFT]],
    ["notes 3 and 4,", ["т", "KeyN"], ["4", "Digit4"], ["т", "KeyN"]],
    ["notes 3,", ["я", "KeyZ", CTRL]],
    ["notes 3 and 4,", ["н", "KeyY"]],
  ],
  "the number pad": [
    ["6,", ["6", "Numpad6"]],
    ["6,", ["Insert", "Numpad0"], ["Clear", "Numpad5"], ["Home", "Numpad7"]],
    ["empty,", ["0", "Numpad0"]],
  ],
};

test("a key does what it says on each layout", async ({ player }) => {
  await player.start(easy.code);
  await player.press(corner);
  for (const [layout, steps] of Object.entries(LAYOUTS)) {
    for (const [reads, ...strokes] of steps) {
      await type(player, ...strokes);
      const said = await player.says(corner);
      expect.soft(said.slice(0, reads.length), `${layout}: ${strokes.join(" ")}`).toBe(reads);
    }
    await player.keys("Backspace", "Backspace");
  }

  // With Num Lock off, or with Shift on Windows, the pad sends arrows.
  await type(player, ["ArrowRight", "Numpad6"], ["ArrowDown", "Numpad2"]);
  const moved: Cell = [corner[0] + 1, corner[1] + 1];
  await expect(player.control(moved)).toHaveAttribute("aria-current");
  expect(await player.board()).toBe(easy.givens);
});

test("Left and Right step a replay, and change no choice on another page", async ({
  player,
  page,
}) => {
  const chosen = () =>
    page.locator(":checked").evaluateAll((all) => all.map((it) => it.dataset.id));
  await player.press("preferences");
  const before = await chosen();
  await player.keys("ArrowRight");
  expect(await chosen()).toEqual(before);

  const other = easy.blankInBox([3, 3]);
  await player.start(easy.allBut(corner, other));
  for (const cell of [corner, other]) await player.press(cell, `digit_${easy.answer(cell)}`);
  await player.reload();
  await player.press("history", "past_0");
  await player.keys("ArrowLeft", "ArrowLeft");
  await expect(player.control("moves")).toHaveValue("0");
  await player.keys("ArrowRight");
  await expect(player.control("moves")).toHaveValue("1");
});
