// What an expert's fingers do, in a Crazy puzzle's centre.

import type { Cell, Player } from "./rig/player.ts";
import { Puzzle } from "./rig/puzzles.ts";
import { expect, test } from "./rig/test.ts";

const crazy = new Puzzle("--level crazy --seed 1");
const shared: Cell = [7, 7];

const chosen = (player: Player) => player.page.locator("[data-id^=cell_][aria-current]");

test.beforeEach(async ({ player }) => {
  await player.start(crazy.givens);
  await player.press("focus_c");
});

test("a hold, a drag and one key put a note in six cells, as one move", async ({
  player,
  page,
}) => {
  const noted = page.getByRole("button", { name: /^notes 4,/ });
  await player.drag([shared, [7, 10], [6, 10], [6, 11]], { hold: true });
  await expect(chosen(player)).toHaveCount(6);
  await player.press("digit_4");
  await expect(noted).toHaveCount(6);
  await player.press("undo");
  await expect(noted).toHaveCount(0);
});

test("holding a key does what the other mode would", async ({ player }) => {
  await player.press(shared);
  await player.hold("digit_5");
  expect(await player.says(shared)).toMatch(/^notes 5,/);
  await player.press("notes");
  await player.hold("digit_3");
  expect(await player.says(shared)).toMatch(/^3,/);
});

test("the view stays where the fingers leave it, also after a reload", async ({ player }) => {
  const grid = await player.cellSize();
  await player.pinch([10, 10], 100, 155);
  expect(await player.cellSize()).toBeGreaterThan(1.4 * grid);
  const from = await player.middle([10, 10]);
  await player.drag([from, { x: from.x + 90, y: from.y + 70 }]);
  const left = await player.middle([10, 10]);
  expect(left.x - from.x).toBeGreaterThan(70);

  await player.press([9, 9]);
  expect(await player.middle([10, 10])).toEqual(left);
  await player.reload();
  await player.press("continue");
  expect((await player.middle([10, 10])).x).toBeCloseTo(left.x, -1);
});

test("a flick carries the board on, past where the finger lifts", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const from = await player.middle([10, 10]);
  // However busy the machine is, the core hears of a step every 16 ms.
  await page.evaluate(() => {
    const running = performance.now.bind(performance);
    let now = running();
    performance.now = () => now;
    addEventListener("pointermove", () => (now += 16), true);
    addEventListener("pointerup", () => (performance.now = () => Math.max(now, running())));
  });
  await player.fingers.down(from);
  await player.fingers.move([{ x: from.x + 60, y: from.y + 60 }], 3);
  await player.fingers.up();
  await player.settle();
  expect(await player.inSight([2, 2])).toBe(true);
});

test("one button frames both grids of a shared box, and goes back", async ({ player }) => {
  const grid = await player.cellSize();
  await player.press(shared, "both");
  for (const corner of [0, 14]) expect(await player.inSight([corner, corner])).toBe(true);
  await player.press("both");
  expect(await player.cellSize()).toBe(grid);
});

test("two thumbs can overlap on the pad", async ({ player }) => {
  await player.press(shared, "notes");
  await player.fingers.tap(await player.middle("digit_1"), await player.middle("digit_5"));
  await player.settle();
  expect(await player.says(shared)).toMatch(/^notes 1 and 5,/);
});

test("a colour stays when a trial is taken back", async ({ player }) => {
  await player.press(
    [7, 8],
    "colours",
    "colour_2",
    "colours",
    "tools",
    "bookmark",
    shared,
    "digit_5",
  );
  expect(await player.says(shared)).toContain("on trial");
  await player.press("trial_back");
  expect(await player.says(shared)).toMatch(/^empty/);
  expect(await player.says([7, 8])).toContain("Green");
});
