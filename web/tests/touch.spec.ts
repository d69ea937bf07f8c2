import { digitAt, easy } from "./rig/puzzles.ts";
import { expect, test } from "./rig/test.ts";

const corner = easy.blankInBox([0, 0]);
const shared = easy.blankInBox([6, 6]);
const centre = easy.blankInBox([9, 9]);

test.use({ deviceScaleFactor: 2 });

test("PLAY makes a puzzle, and a tap zooms into its grid", async ({ player }) => {
  await player.press("level_easy", "play");
  await player.pressIfShown("skip_tour");
  expect(await player.screen()).toBe("play");
  expect((await player.board()).replaceAll(".", "").length).toBeGreaterThanOrEqual(185);

  const whole = await player.cellSize();
  await player.press([1, 1]);
  expect(await player.cellSize()).toBeGreaterThan(1.8 * whole);
  await expect(player.control([1, 1])).toHaveAttribute("aria-current");
  expect(await player.inSight([19, 19])).toBe(false);

  await player.press("map");
  expect(await player.cellSize()).toBe(whole);
});

test("a move reaches the canvas, which has a pixel for each of the screen's", async ({
  player,
}) => {
  await player.start(easy.code);
  await player.press(corner);
  const canvas = player.page.locator("[data-surface=board] .strip").first();
  await expect(canvas).toHaveJSProperty("width", 2 * ((await canvas.boundingBox())?.width ?? 0));

  const clip = (await player.control(corner).boundingBox()) ?? undefined;
  const empty = await player.page.screenshot({ clip });
  await player.press(`digit_${easy.answer(corner)}`);
  expect((await player.page.screenshot({ clip })).equals(empty)).toBe(false);
  await player.press("undo");
  expect((await player.page.screenshot({ clip })).equals(empty)).toBe(true);
});

test("two fingers zoom in about the place between them, and out again", async ({ player }) => {
  await player.start(easy.code);
  const whole = await player.cellSize();
  await player.pinch([16, 16], 60, 130);
  expect(await player.cellSize()).toBeGreaterThan(1.8 * whole);
  expect([await player.inSight([16, 16]), await player.inSight([2, 2])]).toEqual([true, false]);
  await player.pinch([16, 16], 160, 50);
  expect(await player.cellSize()).toBe(whole);
  expect(await player.page.evaluate(() => visualViewport?.scale)).toBe(1);
});

test("a drag crosses a shared box into the centre", async ({ player }) => {
  await player.start(easy.code);
  await player.press(shared, `digit_${easy.answer(shared)}`, "focus_tl");
  expect(await player.inSight([13, 13])).toBe(false);
  await player.drag([
    [7, 7],
    [1, 1],
  ]);
  expect(await player.inSight([13, 13])).toBe(true);
  await player.press(centre, `digit_${easy.answer(centre)}`);

  const board = await player.board();
  for (const cell of [shared, centre]) expect(digitAt(board, cell)).toBe(easy.answer(cell));
});

test("a touch that the system takes away is no tap", async ({ player }) => {
  await player.start(easy.code);
  await player.fingers.down(await player.middle(corner));
  await player.fingers.cancel();
  await player.settle();
  await expect(player.control(corner)).not.toHaveAttribute("aria-current");
  await player.press(corner);
  await expect(player.control(corner)).toHaveAttribute("aria-current");
});

test("notes, their undoing and the chosen cell come back after a reload", async ({ player }) => {
  await player.start(easy.code);
  await player.press(corner, "notes", "digit_3", "digit_4", "digit_9", "undo");
  expect(await player.says(corner)).toContain("notes 3 and 4");

  await player.reload();
  await player.press("continue");
  expect(await player.says(corner)).toContain("notes 3 and 4");
  await expect(player.control(corner)).toHaveAttribute("aria-current");
  await player.press("redo");
  expect(await player.says(corner)).toContain("notes 3, 4 and 9");
});

test("a hint explains itself in a caption, and then makes its move", async ({ player }) => {
  await player.start(easy.code);
  await player.press("hint");
  await player.pressIfShown("confirm");
  await expect(player.page.locator(".caption")).toContainText("Look in the");
  await player.press("hint", "hint", "hint");

  const board = await player.board();
  const filled = easy.blanks.filter((cell) => digitAt(board, cell) !== ".");
  expect(filled.map((cell) => digitAt(board, cell) === easy.answer(cell))).toEqual([true]);
});

test("the third wrong digit loses a game of 3 lives", async ({ player }) => {
  await player.press("mistakes_three_lives");
  await player.start(easy.code);
  await player.press(corner);
  const wrong = ["1", "2", "3", "4"].filter((digit) => digit !== easy.answer(corner));
  await player.press(...wrong.slice(0, 3).map((digit) => `digit_${digit}`));
  await expect(player.page.getByRole("heading", { name: "Out of lives" })).toBeVisible();
});

test("the last digit wins, and the game does not come back", async ({ player }) => {
  await player.start(easy.allBut(corner));
  await player.press(corner, `digit_${easy.answer(corner)}`);
  await expect(player.page.getByRole("heading", { name: "Solved!" })).toBeVisible();
  await player.reload();
  expect(await player.shows("continue")).toBe(false);
});

test("the browser's Back closes a sheet, leaves the zoom, and then the site", async ({
  player,
}) => {
  await player.start(easy.code);
  const whole = await player.cellSize();
  await player.press(corner, "menu", "preferences");
  await player.back();
  expect(await player.screen()).toBe("paused");
  await player.back();
  expect(await player.screen()).toBe("play");
  await player.back();
  expect(await player.cellSize()).toBe(whole);
  await player.back();
  expect(await player.screen()).toBe("start");
  await player.page.goBack();
  expect(player.page.url()).toBe("about:blank");
});

test("a page is scrolled as it was left", async ({ player }) => {
  await player.resize(320, 480);
  await expect(player.control("help")).not.toBeInViewport();
  const before = await player.middle("help");
  await player.press("help");
  expect(await player.screen()).toBe("help");
  await player.back();
  const box = await player.control("help").boundingBox();
  expect(box && box.y + box.height / 2).toBe(before.y);
});

test("the stage follows the phone's turning, its cut-outs and its theme", async ({
  player,
  page,
}) => {
  await player.start(easy.code);
  expect((await player.middle("digit_1")).y).toBeGreaterThan((await player.middle([20, 0])).y);

  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 120, right: 120 } });
  await player.resize(852, 393);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await player.settle();
  expect((await player.middle("digit_1")).x).toBeGreaterThan((await player.middle([0, 20])).x);
  expect((await player.middle([0, 0])).x).toBeGreaterThan(120);
  expect((await player.middle("digit_9")).x).toBeLessThan(852 - 120);
});

test("a phone that is put away pauses the game", async ({ player, page }) => {
  await player.start(easy.code);
  await page.evaluate(() => {
    Object.defineProperties(document, {
      hidden: { value: true },
      visibilityState: { value: "hidden" },
    });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await player.settle();
  expect(await player.screen()).toBe("paused");
});
