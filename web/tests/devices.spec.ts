import type { Page } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { Player } from "./rig/player.ts";
import { digitAt, easy } from "./rig/puzzles.ts";
import { expect, test } from "./rig/test.ts";

/** Each cell's digit or notes, as a screen reader says them. */
function cells(page: Page): Promise<string[]> {
  const contents = (all: HTMLElement[]) =>
    all
      .map(({ dataset, ariaLabel }) => [dataset.id, ariaLabel?.split(", row")[0]].join(" "))
      .sort();
  return page.locator("[data-id^=cell_]").evaluateAll(contents);
}

/** Shows the QR code, reads it from a screenshot, and opens what it says. */
async function handOver(from: Player, to: Player): Promise<void> {
  const before = await cells(from.page);
  await from.press("menu", "hand_over");
  const { data, width, height } = PNG.sync.read(await from.page.screenshot());
  const link = jsQR(new Uint8ClampedArray(data), width, height)?.data ?? "";
  expect(link).toContain(`${from.url}#`);
  await to.page.goto(link);
  await to.settle();
  await to.pressIfShown("skip_tour");
  await expect.poll(() => cells(to.page)).toEqual(before);
}

test.use({ deviceScaleFactor: 2 });

test("a game with full notes goes to a desktop and back by QR code, and is won once", async ({
  player: phone,
  browser,
}) => {
  const wide = { viewport: { width: 1280, height: 800 }, isMobile: false, hasTouch: false };
  const desk = new Player(await (await browser.newContext(wide)).newPage(), phone.url, false);
  const play = async (player: Player, blanks: typeof easy.blanks) => {
    for (const cell of blanks) {
      await player.control(cell).dispatchEvent("click");
      await player.page.keyboard.press(easy.answer(cell));
    }
    await player.settle();
  };

  await phone.start(easy.code);
  await phone.keys("Shift+F");
  await play(phone, easy.blanks.slice(0, 3));
  expect((await cells(phone.page)).filter((label) => label.includes("notes"))).not.toEqual([]);
  await handOver(phone, desk);
  await play(desk, easy.blanks.slice(3, 9));
  await handOver(desk, phone);
  expect(digitAt(await phone.board(), easy.blanks[8] ?? [0, 0])).not.toBe(".");

  await play(phone, easy.blanks.slice(9));
  await expect.poll(() => phone.screen()).toBe("results");
  await desk.page.goto(phone.url);
  await phone.reload();
  await phone.press("preferences");
  await desk.settle();
  await desk.paste((await phone.download("export_backup")).bytes.toString());
  await desk.press("confirm", "ok");
  expect(await desk.shows("continue")).toBe(false);
  await desk.press("history");
  expect((await desk.ids()).filter((id) => id.startsWith("past_"))).toEqual(["past_0"]);
});
