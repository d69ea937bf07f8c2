import { digitAt, easy } from "./rig/puzzles.ts";
import { expect, test } from "./rig/test.ts";

const corner = easy.blankInBox([0, 0]);

test("a game is started, paused and won with the keyboard", async ({ player, page }) => {
  await player.control("open").focus();
  await player.keys("Enter");
  await page.getByRole("textbox").focus();
  await page.keyboard.type(easy.code.toLowerCase());
  await player.keys("Enter");
  await player.pressIfShown("skip_tour");
  expect(await player.board()).toBe(easy.givens);

  await player.keys("p");
  expect(await player.screen()).toBe("paused");
  await player.keys("Escape");
  await player.press(corner);
  await player.keys("Shift+Digit2", "n", "Digit7", "n");
  expect(await player.says(corner)).toContain("notes 2 and 7");
  await player.keys("Control+z");
  expect(await player.says(corner)).toContain("notes 2,");
  await player.keys("Backspace");
  expect(await player.says(corner)).toContain("empty");

  // Along each row, and down the first or the last column, or else the middle one.
  const keys: string[] = [];
  let [row, column] = corner;
  const walk = (to: number) => {
    for (; column !== to; column += Math.sign(to - column)) {
      const next = column + Math.sign(to - column);
      if (easy.answer([row, next]) !== ".") keys.push(to > column ? "ArrowRight" : "a");
    }
  };
  for (const blank of easy.blanks) {
    if (row < blank[0]) walk(column < 10 ? 8 : 12);
    for (; row < blank[0]; row++) keys.push("ArrowDown");
    walk(blank[1]);
    keys.push(`Digit${easy.answer(blank)}`);
  }
  await player.keys(...keys);
  await expect(page.getByRole("heading", { name: "Solved!" })).toBeVisible();
});

test("a click chooses a cell without zooming, and a click on the pad fills it", async ({
  player,
}) => {
  await player.start(easy.code);
  const whole = await player.cellSize();
  await player.press(corner, `digit_${easy.answer(corner)}`);
  expect(digitAt(await player.board(), corner)).toBe(easy.answer(corner));
  await expect(player.control(corner)).toHaveAttribute("aria-current");
  expect(await player.cellSize()).toBe(whole);
});

test("Shift and a click choose several cells, and the second button holds a key", async ({
  player,
}) => {
  const other = easy.blankInBox([3, 3]);
  await player.start(easy.code);
  await player.press(corner);
  await player.control(other).click({ modifiers: ["Shift"] });
  await player.keys("Shift+Digit4");
  for (const cell of [corner, other]) expect(await player.says(cell)).toContain("notes 4,");

  await player.keys("Escape");
  await player.press(corner);
  await player.control("digit_6").click({ button: "right" });
  await player.settle();
  expect(await player.says(corner)).toContain("notes 4 and 6,");
});

test("a trackpad's pinch zooms the board and the wheel moves it", async ({ player, page }) => {
  await player.start(easy.code);
  const whole = await player.cellSize();
  const { x, y } = await player.middle([10, 10]);
  await page.mouse.move(x, y);
  await page.keyboard.down("Control");
  for (let step = 0; step < 4; step++) await page.mouse.wheel(0, -20);
  await page.keyboard.up("Control");
  await expect.poll(() => player.cellSize()).toBeGreaterThan(1.5 * whole);
  await player.settle();

  const before = await player.middle([10, 10]);
  await page.mouse.wheel(0, 150);
  await expect.poll(async () => (await player.middle([10, 10])).y).toBeLessThan(before.y - 50);
});

test("Shift and Tab reach the stage's buttons, and Enter presses one", async ({ player, page }) => {
  await player.start(easy.code);
  const stops = await page.locator(".stage button[tabindex='0']").count();
  await player.keys(...Array<string>(stops).fill("Shift+Tab"));
  await expect(player.control("menu")).toBeFocused();
  await player.keys("Enter");
  await expect(page.getByRole("heading", { name: "Paused" })).toBeFocused();
});

test("a dropped file opens", async ({ player, page }) => {
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "puzzle.txt"));
    return transfer;
  }, easy.givens);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await player.settle();
  expect(await player.board()).toBe(easy.givens);
});

test("Share copies a link, and Paste opens what is on the clipboard", async ({ player, page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.start(easy.code);
  await player.press("menu", "share");
  await expect(page.getByRole("status")).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    `${player.url}#${easy.code}`,
  );

  await page.evaluate((text) => navigator.clipboard.writeText(text), easy.allBut(corner));
  await player.reload();
  await player.press("open", "paste");
  await expect.poll(() => player.board()).toBe(easy.allBut(corner));
});
