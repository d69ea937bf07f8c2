// The screens that a player comes back to: games, the daily calendar, results, statistics, history.

import type { Player } from "./rig/player.ts";
import { Puzzle } from "./rig/puzzles.ts";
import { expect, test } from "./rig/test.ts";

const puzzles = [1, 2, 3, 4].map((seed) => new Puzzle(`--level easy --seed ${seed}`));

/** Opens a saved game that lacks one digit after so many minutes, and enters it. */
async function win(player: Player, seed: number, minutes: number): Promise<void> {
  const puzzle = new Puzzle(`--level easy --seed ${seed}`);
  const [last, ...others] = puzzle.blanks;
  if (!last) throw new Error("the puzzle is full");
  const history = others.map(
    (cell) => `${minutes * 60_000} enter ${cell[0] * 21 + cell[1]} ${puzzle.answer(cell)}`,
  );
  const game = { id: `${seed}${minutes}`.padStart(16, "0"), origin: `shared ${puzzle.code}` };
  const start = { mistakes: "unlimited", givens: puzzle.givens, history };
  await player.start(JSON.stringify({ format: "samurai-game", version: 2, ...game, ...start }));
  await player.activate(last);
  await player.press(`digit_${puzzle.answer(last)}`);
  await expect.poll(() => player.screen()).toBe("results");
  await player.settle();
}

test("wins are compared, charted, kept and watched again", async ({ player, page }) => {
  await player.press("history");
  await expect(page.getByText("No games yet.").first()).toBeVisible();
  await win(player, 1, 30);
  await win(player, 2, 20);
  await expect(page.getByText(/faster than your average of 30:/)).toBeVisible();
  await win(player, 2, 10);
  expect(await player.says("standing")).toBe("Replay");

  await player.reload();
  await player.press("statistics");
  await expect(page.getByText("2 puzzles solved")).toBeVisible();
  await expect(page.getByLabel(/A chart of your last 2 wins/)).toBeVisible();
  await player.press("history", "past_2");
  expect(await player.screen()).toBe("replay");
  await player.control("moves").fill("0");
  await expect(page.getByText("The puzzle as it was given.")).toBeVisible();
  await player.press("next_move");
  await expect(page.getByText(/^1 of \d+ · 30:00/)).toBeVisible();
  await player.press("replay_play");
  await expect(page.getByText(/^\d\d of \d+ · 30:00/)).toBeVisible();
});

test("an earlier daily is caught up on, and is listed once it is begun", async ({
  player,
  page,
}) => {
  await player.press("daily", "previous_month");
  const day = (await player.ids()).find((id) => id.startsWith("day_")) ?? "";
  expect(await player.says(day)).toMatch(/Not started$/);
  await player.press(day, "mistakes_three_lives");
  await expect(page.getByText(/· 3 LIVES$/)).toBeVisible();
  await player.press("daily_easy");
  await expect.poll(() => player.screen()).toBe("play");
  await player.reload();
  expect(await player.shows("continue")).toBe(false);

  await player.press("daily", "previous_month", day, "daily_easy");
  await player.pressIfShown("skip_tour");
  const blank = (await player.board()).indexOf(".");
  await player.activate([Math.floor(blank / 21), blank % 21]);
  await player.keys("Shift+Digit3");
  await player.reload();
  expect(await player.says("continue")).toContain("Daily Easy");
  await player.press("daily", "previous_month");
  expect(await player.says(day)).toMatch(/Begun$/);
});

test("with many games, a small phone keeps PLAY in sight", async ({ player }) => {
  await player.resize(320, 568);
  for (const puzzle of puzzles) await player.start(puzzle.givens);
  await player.reload();
  await expect(player.control("play")).toBeInViewport({ ratio: 1 });
  expect(await player.shows("continue_3")).toBe(false);
  await player.press("games", "continue_3");
  expect(await player.board()).toBe(puzzles[0]?.givens);
});
