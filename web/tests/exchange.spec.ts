import { writeFileSync } from "node:fs";
import { digitAt, easy, Puzzle, samurai } from "./rig/puzzles.ts";
import { expect, test } from "./rig/test.ts";

const corner = easy.blankInBox([0, 0]);

test("a link gives the puzzle that the command gives, at each level", async ({
  newcomer,
  page,
}) => {
  const levels = ["easy", "normal", "hard", "crazy", "einstein"];
  const made = (level: string) =>
    [1, 2, 3].map((it) => new Puzzle(`--level ${level} --seed 7`, it));
  await page.goto(`${newcomer.url}#${easy.code}`);
  await newcomer.control("skip_tour").waitFor();
  await newcomer.activate("skip_tour");
  for (const puzzle of levels.flatMap(made)) {
    await page.goto(`${newcomer.url}#${puzzle.code}`);
    await expect.poll(() => newcomer.board(), { timeout: 120_000 }).toBe(puzzle.givens);
    expect(page.url()).toBe(newcomer.url);
  }
});

test("a bad link says what is wrong, as text, and harms no game", async ({ player, page }) => {
  await player.start(easy.code);
  await player.press(corner, `digit_${easy.answer(corner)}`);
  for (const [link, cause] of [
    ["E11T", /mistyped|check/i],
    ["<img src=x>%E0%A4%A", /./],
  ] as const) {
    await page.goto(`${player.url}#${link}`);
    await player.settle();
    expect(await player.screen()).toBe("message");
    await expect(page.locator(".paragraph")).toContainText(cause);
    await expect(page.locator("img")).toHaveCount(0);
    await player.press("ok");
  }
  await player.reload();
  await player.press("continue");
  expect(digitAt(await player.board(), corner)).toBe(easy.answer(corner));
});

test("a title in a file is only text", async ({ player, page }) => {
  const title = "&amp; <b>bold</b> text";
  const puzzles = [title, "other"].map((title) => JSON.stringify({ title, puzzle: easy.givens }));
  await player.press("open");
  await player.upload("choose_file", Buffer.from(puzzles.join("\n")));
  await expect(page.getByText(title)).toBeVisible();
  await expect(page.locator("b")).toHaveCount(0);
});

test("cancelling ends the worker, and keeps the old game", async ({ player, page, site }) => {
  await player.start(easy.code);
  site.edit = (name, bytes) =>
    name.includes("worker") ? "onmessage = () => { for (;;); }" : bytes;
  await player.reload();
  await player.press("level_einstein");
  await player.control("play").tap();
  await expect(page.getByRole("progressbar")).toBeVisible();
  // The worker may be one that was already making this puzzle ahead.
  await expect.poll(() => page.workers().length).toBe(1);
  const ended = new Promise((ended) => page.workers()[0]?.on("close", ended));
  await Promise.all([ended, player.activate("cancel")]);
  await player.press("continue");
  expect(await player.board()).toBe(easy.givens);
});

test("a backup goes to the terminal and comes back", async ({ player, page }, info) => {
  await player.start(easy.code);
  await player.press(corner, `digit_${easy.answer(corner)}`, "menu", "preferences");
  const { bytes } = await player.download("export_backup");

  const [file, folder] = [info.outputPath("backup.json"), info.outputPath("saves")];
  writeFileSync(file, bytes);
  samurai("backup import", file, "--data-dir", folder);
  const returned = samurai("backup export --data-dir", folder);

  await page.goto("about:blank");
  const session = await page.context().newCDPSession(page);
  const origin = new URL(player.url).origin;
  await session.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
  await player.visit();
  expect(await player.shows("continue")).toBe(false);
  await player.press("preferences");
  await player.upload("import_backup", Buffer.from(returned));
  await player.pressIfShown("confirm");
  await player.reload();
  await player.press("continue");
  expect(digitAt(await player.board(), corner)).toBe(easy.answer(corner));
});

test("Print gives a PDF that holds the puzzle", async ({ player }) => {
  await player.start(easy.code);
  await player.press("menu", "print");
  const { name, bytes } = await player.download("print_now");
  expect(name).toMatch(/\.pdf$/);
  await player.reload();
  await player.press("open");
  await player.upload("choose_file", bytes);
  expect(await player.board()).toBe(easy.givens);
});

test("Share hands a link to the phone's share sheet", async ({ player, page }) => {
  await player.start(easy.code);
  await page.evaluate(() => {
    navigator.share = (data) => Promise.resolve(void (document.title = data?.text ?? ""));
  });
  await player.press("menu", "share");
  expect(await page.title()).toContain(`${player.url}#${easy.code}`);
});
