// Home, the first minute, and coming back.

import type { Cell, Player } from "./rig/player.ts";
import { digitAt, easy } from "./rig/puzzles.ts";
import { expect, test } from "./rig/test.ts";

const corner = easy.blankInBox([0, 0]);
const nine = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** Enters the digit that the line lacks. */
async function finish(player: Player, line: Cell[]): Promise<void> {
  const board = await player.board();
  const blanks = line.filter((cell) => digitAt(board, cell) === ".");
  const sum = line.reduce((total, cell) => total + (Number(digitAt(board, cell)) || 0), 0);
  await player.press(...blanks, `digit_${45 - sum}`);
}

test("a newcomer places three digits on a small phone, and then starts at 0:00", async ({
  player,
  page,
}) => {
  await player.resize(320, 568);
  await player.press("play", [1, 1]);
  expect(await player.cellSize()).toBeGreaterThan(28);
  const lines: Cell[][] = [
    nine.map((column) => [2, column]),
    nine.map((row) => [row, 7]),
    nine.map((column) => [7, 6 + column]),
  ];
  for (const line of lines) await finish(player, line);
  await expect(page.getByText("That is the whole game").first()).toBeVisible();
  await player.press("next_tour");
  await expect(player.control("top_line")).toHaveText(/^Easy, 0:0\d/);
});

for (const [width, height] of [
  [320, 568],
  [390, 664],
  [390, 844],
  [844, 390],
  [600, 960],
  [768, 1024],
  [820, 1180],
  [1280, 800],
] as const) {
  test(`at ${width} by ${height}, nothing that matters is below the fold`, async ({ player }) => {
    await player.resize(width, height);
    await expect(player.control("play")).toBeInViewport({ ratio: 0.99 });
    await player.start(easy.code);
    await player.press("menu", "new_puzzle");
    const ids =
      "continue daily_featured level_einstein play daily school open statistics preferences";
    for (const id of ids.split(" ")) {
      await expect(player.control(id), id).toBeInViewport({ ratio: 0.99 });
    }
  });
}

test("a tap on the board at home continues, and after hours the game says where it was", async ({
  player,
  page,
}) => {
  await player.start(easy.code);
  await player.press(corner, `digit_${easy.answer(corner)}`);
  await page.addInitScript(() => {
    const now = Date.now.bind(Date);
    Date.now = () => now() + 5 * 60 * 60 * 1000;
  });
  await player.reload();
  await player.press("continue_board");
  await expect(page.getByText("Last played 5 hours ago")).toBeVisible();
  await player.press([1, 1]);
  await expect(player.control([1, 1])).toHaveAttribute("aria-current");
  expect(await player.shows("go_on")).toBe(false);
});
