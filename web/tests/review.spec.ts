// The review of a solve: from a win to a stall, its retry and its lesson.

import type { Cell } from "./rig/player.ts";
import { easy } from "./rig/puzzles.ts";
import { expect, test } from "./rig/test.ts";

const write = (cell: Cell): string => `write ${cell[0] * 21 + cell[1]} ${easy.answer(cell)}`;

test("a win leads to its review, a retry and the lesson", async ({ player, page }) => {
  const [last, ...others] = easy.blanks;
  const stalled = others[60];
  if (!last || !stalled) throw new Error("the puzzle has too few blanks");
  // A digit every five seconds, but for one that takes five minutes more.
  const history = others.map((cell, n) => `${5000 * n + (n < 60 ? 0 : 300_000)} ${write(cell)}`);
  const game = { format: "samurai-game", version: 3, id: "0000000000000001", history };
  const start = { origin: `shared ${easy.code}`, mistakes: "unlimited", givens: easy.givens };
  await player.start(JSON.stringify({ ...game, ...start }));
  await player.activate(last);
  await player.press(`digit_${easy.answer(last)}`);
  await expect.poll(() => player.screen()).toBe("results");
  await player.settle();

  await player.press("review_solve");
  await expect(page.getByLabel(/Stalls, longest first: 5:05 long from 4:55\./)).toBeVisible();
  await expect(page.getByText(/^It began at 4:55\..* Hidden single\.$/)).toBeVisible();
  expect(await player.shows("retry_2")).toBe(false);

  await player.press("retry_1");
  await player.activate(stalled);
  await player.press(`digit_${easy.answer(stalled)}`);
  await expect(page.getByText(/In your game, this stall lasted 5:05\./).first()).toBeAttached();
  await player.press("lesson");
  expect(await player.screen()).toBe("lesson");
  await player.back();
  await player.press("done");
  expect(await player.screen()).toBe("review");

  await player.reload();
  await player.press("statistics", "history", "past_0", "review_solve");
  await expect(page.getByText(/cost you most time .*: Hidden single, 5:05/)).toBeVisible();
});
