import axe from "axe-core";
import { cellId, type Player } from "./rig/player.ts";
import { easy } from "./rig/puzzles.ts";
import { expect, test } from "./rig/test.ts";

const corner = easy.blankInBox([0, 0]);

test.beforeEach(({ page }) => page.addInitScript(axe.source).then(() => undefined));

/** What axe finds wrong with the screen, and any words that do not fit where they stand. */
async function faults(player: Player): Promise<string[]> {
  const found = await player.page.evaluate(async () => {
    const checker = (window as unknown as { axe: typeof axe }).axe;
    // The cells are all alike, and 369 of them take axe seconds.
    const { violations } = await checker.run(
      { exclude: [".stage [data-id^=cell_]:nth-of-type(n + 30)"] },
      { resultTypes: ["violations"], preload: false },
    );
    const cut = [
      ...document.querySelectorAll(".scroller, .asking, .card, .row, .words, .titles"),
    ].filter((element) => element.scrollWidth > element.clientWidth + 1);
    return [
      ...violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html ?? ""}`),
      ...cut.map((element) => `cut off: ${element.textContent}`),
    ];
  });
  const screen = await player.screen();
  return found.map((fault) => `${screen ?? ""}: ${fault}`);
}

/** Buttons that lead to no screen of their own, or that have their own tests. */
const PASSED_OVER =
  /^(close|back|cancel|confirm|ok|resume|play.*|continue.*|share.*|paste|choose_file|.*_backup|print_now|daily_.+|day_.+)$/;

/** Presses every button of this page and of the pages under it, and checks each screen once. */
async function crawl(player: Player, seen: Set<string | null>): Promise<void> {
  const here = await player.screen();
  if (seen.has(here)) return;
  seen.add(here);
  expect.soft(await faults(player)).toEqual([]);

  const buttons = player.page.locator(
    ".page button[data-id]:not([role=switch], [aria-disabled], [inert] *), [data-id=practise]",
  );
  const ids = await buttons.evaluateAll((all) => all.map((it) => it.dataset.id ?? ""));
  // Of a list whose ids differ only in their last word, the first stands for all.
  const kind = (id: string) => id.replace(/^(lesson|practice|.+(?=_\d))_.*/, "$1");
  const firsts = ids.filter((id, at) => ids.findIndex((other) => kind(other) === kind(id)) === at);
  for (const id of firsts.filter((id) => !PASSED_OVER.test(id) && !seen.has(id))) {
    if (!(await player.shows(id))) continue;
    await player.activate(id);
    if ((await player.screen()) === here) continue;
    await crawl(player, seen);
    await player.keys("Escape");
    if ((await player.screen()) !== here) return;
  }
}

for (const [colorScheme, width, height, textSize] of [
  ["light", 1280, 800, 16],
  ["dark", 360, 640, 32],
] as const) {
  test(`every screen is accessible: ${colorScheme}, ${width} wide, text of ${textSize}`, async ({
    player,
    page,
  }) => {
    const session = await page.context().newCDPSession(page);
    await session.send("Page.setFontSizes", { fontSizes: { standard: textSize } });
    await player.resize(width, height);
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("body")).toHaveCSS("font-size", `${textSize}px`);
    const seen = new Set<string | null>();

    await player.paste("no code");
    await crawl(player, seen);
    await player.paste(`${easy.givens}\n${easy.allBut(corner)}`);
    expect.soft(await faults(player)).toEqual([]);

    // More games than the start screen lists.
    for (const blank of easy.blanks.slice(1, 4)) await player.start(easy.allBut(blank));
    await player.start(easy.code);
    await player.press("hint");
    await player.pressIfShown("confirm");
    await crawl(player, seen);

    await player.start(easy.allBut(corner));
    await player.activate(corner);
    await player.keys(easy.answer(corner));
    await expect(page.locator("[data-screen=results]")).toBeVisible();
    expect.soft(await faults(player)).toEqual([]);

    await player.reload();
    await crawl(player, seen);
    await player.reload();
    await player.press("continue", "menu");
    await crawl(player, seen);
    const expected =
      "daily editor games help history lesson message open paused play practice preferences " +
      "print question replay school start statistics";
    expect([...seen]).toEqual(expect.arrayContaining(expected.split(" ")));
  });
}

test("the warm-up and the tools are accessible", async ({ player }) => {
  await player.paste(easy.code);
  expect.soft(await faults(player)).toEqual([]);
  await player.press("next_tour");
  expect.soft(await faults(player)).toEqual([]);
  await player.press("skip_tour", "tools");
  expect(await faults(player)).toEqual([]);
});

test("a screen reader plays a whole game", async ({ player, page }) => {
  await player.start(easy.code);
  await expect(page.locator("[data-id^=cell_]")).toHaveCount(369);
  await page
    .getByRole("button", { name: "empty, row 1, column 2, top-left grid" })
    .dispatchEvent("click");
  await page.getByRole("button", { name: /^3, \d+ left$/ }).dispatchEvent("click");
  await expect(page.locator("[aria-live]")).toContainText("3 entered");

  const moves = easy.blanks
    .slice(1)
    .flatMap((cell) => [cellId(cell), `digit_${easy.answer(cell)}`]);
  await page.evaluate((ids) => {
    for (const id of ids) document.querySelector<HTMLElement>(`[data-id=${id}]`)?.click();
  }, moves);
  await expect(page.getByRole("heading", { name: "Solved!" })).toBeFocused();
});
