// An expert's pencil, by touch.

import type { Cell, Player } from "./rig/player.ts";
import { digitAt, Puzzle } from "./rig/puzzles.ts";
import { expect, test } from "./rig/test.ts";

const crazy = new Puzzle("--level crazy --seed 1");
const inCentre = crazy.blanks.filter((cell) => cell.every((at) => at >= 6 && at <= 14));

/** Fills in the notes, and finds so many cells that have a 5 among them. */
async function fives(player: Player, count: number): Promise<Cell[]> {
  await player.press("tools", "fill_grid");
  const said = await Promise.all(inCentre.map((cell) => player.says(cell)));
  return inCentre.filter((_, at) => /^notes .*5.*, row/.test(said[at] ?? "")).slice(0, count);
}

test.beforeEach(async ({ player }) => {
  await player.start(crazy.givens);
  await player.press("focus_c");
});

test("holding NOTES makes corner marks, which auto-notes leave alone", async ({ player }) => {
  const [cell = [0, 0]] = inCentre;
  await player.hold("notes");
  await player.press(cell, "digit_4", "tools", "fill_cell");
  await player.reload();
  await player.press("continue");
  expect(await player.says(cell)).toMatch(/^notes .*, corner marks 4, row/);
});

test("a chain of five is coloured in seven taps, and its digit stays lit", async ({ player }) => {
  const chain = await fives(player, 5);
  await player.press("digit_5", "colours", ...chain);
  const said = await Promise.all(chain.map((cell) => player.says(cell)));
  const colours = said.map((words) => /note 5 (\w+)/.exec(words)?.[1]);
  expect(colours).toEqual(["Orange", "Turquoise", "Orange", "Turquoise", "Orange"]);
  await player.press("colours");
  await expect(player.control("digit_5")).toHaveAttribute("aria-current");
});

test("taps draw a solid link and then a dashed one, and UNDO takes it back", async ({ player }) => {
  const [first = [0, 0], middle = first, last = first] = await fives(player, 3);
  await player.press("digit_5", "colours", "links", first, middle, "dashed", last);
  expect(await player.says(middle)).toMatch(/solid link from 5 to 5.*dashed link from 5 to 5/);
  await player.press("undo");
  expect(await player.says(last)).not.toContain("link");
});

test("a digit in a shared box leaves a dot on the next grid until it is visited", async ({
  player,
}) => {
  const cell = crazy.blankInBox([6, 6]);
  await player.press(cell, `digit_${crazy.answer(cell)}`);
  expect(digitAt(await player.board(), cell)).toBe(crazy.answer(cell));
  expect(await player.says("focus_tl")).toContain("changed by your move");
  await player.press("focus_tl");
  expect(await player.says("focus_tl")).not.toContain("changed");
});
