import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { cellId } from "./rig/player.ts";
import { samurai } from "./rig/puzzles.ts";
import { expect, test } from "./rig/test.ts";

const path = (name: string): string =>
  fileURLToPath(new URL(`../../tests/${name}`, import.meta.url));
const read = (name: string): Buffer => readFileSync(path(name));
const givens = /^hard-1\t(\S+)/m.exec(read("puzzles/generated.tsv").toString())?.[1] ?? "";

test.use({ serviceWorkers: "allow" });

test("a picture is played, and its reader is fetched only then, and kept", async ({
  player,
  page,
  site,
  errors,
}) => {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.edit = (name, bytes) => (name.includes("on-demand/reader") ? undefined : bytes);
  await player.press("open");
  await player.upload("choose_picture", read("pictures/screenshot.png"));
  await expect(page.getByRole("status")).toContainText("needs a connection");
  await player.settle();
  expect(await player.screen()).toBe("open");
  errors.length = 0;

  site.edit = (_, bytes) => bytes;
  await player.upload("choose_picture", read("pictures/screenshot.png"));
  await player.press("play");
  expect(await player.board()).toBe(givens);

  site.stop();
  await player.reload();
  await player.press("open");
  await player.upload("take_photo", read("pictures/screenshot.png").subarray(0, 40));
  expect(await player.screen()).toMatch(/^(message|unread_picture)$/);
});

test("a photo is played to a win, under its file's name", async ({ player, page }) => {
  await player.press("open");
  await player.upload("choose_picture", read("pictures/photo.jpg"), "Sunday.jpg");
  await player.press("play");
  await player.pressIfShown("skip_tour");
  expect(await player.board()).toBe(givens);

  const solution = samurai("solve --format line", path("pictures/screenshot.png"));
  for (const [at, digit] of Array.from(solution).entries()) {
    if (givens[at] === digit) continue;
    await player.control(cellId([Math.floor(at / 21), at % 21])).dispatchEvent("click");
    await page.keyboard.press(digit);
  }
  await player.settle();
  expect(await player.screen()).toBe("results");
  await expect(page.locator("main")).toContainText("Sunday");
});

test("a scanned PDF is played", async ({ player, context }) => {
  const scan = await context.newPage();
  const photo = read("pictures/photo.jpg").toString("base64");
  await scan.setContent(`<img style="width: 100%" src="data:image/jpeg;base64,${photo}">`);
  const pdf = await scan.pdf();
  await scan.close();
  await player.press("open");
  await player.upload("choose_file", pdf);
  await player.press("play");
  expect(await player.board()).toBe(givens);
});

test("a board that is not found is read once its corners are dragged onto it", async ({
  player,
  page,
}) => {
  // The digits alone, with no lines. The board takes the middle 70% of the picture.
  const png = await page.evaluate(async (givens) => {
    const pen = new OffscreenCanvas(1200, 1200).getContext("2d");
    if (!pen) throw new Error("no canvas");
    Object.assign(pen, { font: "28px Inter", textAlign: "center", textBaseline: "middle" });
    Array.from(givens).forEach((digit, at) => {
      if (digit !== ".") pen.fillText(digit, 200 + 40 * (at % 21), 200 + 40 * Math.floor(at / 21));
    });
    return [...new Uint8Array(await (await pen.canvas.convertToBlob()).arrayBuffer())];
  }, givens);
  await player.press("open");
  await player.upload("choose_picture", Buffer.from(png));
  await player.press("mark_corners");
  const box = await page.locator("[data-surface=board]").boundingBox();
  if (!box) throw new Error("no picture shows");
  const side = box.width - 34;
  const at = (x: number, y: number, share: number) => ({
    x: box.x + box.width / 2 + x * share * side,
    y: box.y + box.height / 2 + y * share * side,
  });
  for (const x of [-1, 1]) {
    for (const y of [-1, 1]) await player.drag([at(x, y, 0.4), at(x, y, 0.35)]);
  }
  await player.press("read_corners");
  while (await player.shows("keep")) await player.press("keep");
  await player.press("play");
  expect(await player.board()).toBe(givens);
});

test("a picture over the size limit is refused for that", async ({ player, page }) => {
  const huge = read("pictures/photo.jpg");
  // A JPEG states its height and width five bytes into its frame's header.
  huge.writeUInt32BE(0x2000_2000, huge.indexOf(Buffer.from([0xff, 0xc0])) + 5);
  await player.press("open");
  await player.upload("choose_picture", huge);
  await expect(page.locator("main")).toContainText("more than 52 megapixels");
});
