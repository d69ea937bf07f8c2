import type { Page } from "@playwright/test";
import { Player } from "./rig/player.ts";
import { easy } from "./rig/puzzles.ts";
import { expect, test } from "./rig/test.ts";

const corner = easy.blankInBox([0, 0]);

async function begin(player: Player): Promise<void> {
  await player.start(easy.code);
  await player.press(corner, "notes", "digit_1");
}

/** What the corner holds when the game is next opened. */
async function saved(player: Player): Promise<string> {
  await player.reload();
  await player.press("continue");
  return player.says(corner);
}

/** Makes every write fail with this error, or none with none. */
function failWrites(page: Page, name?: string): Promise<void> {
  return page.evaluate((name) => {
    const stores = IDBObjectStore.prototype as unknown as Record<string, unknown>;
    stores.working ??= stores.put;
    stores.put = name
      ? () => {
          throw new DOMException("the test broke it", name);
        }
      : stores.working;
  }, name);
}

/** Holds up every write until the gate is opened, with a transaction that keeps asking. */
const shutGate = (page: Page) =>
  page.evaluateHandle(async () => {
    const opening = indexedDB.open("samurai");
    await new Promise((opened) => (opening.onsuccess = opened));
    const store = opening.result.transaction("chunks", "readwrite").objectStore("chunks");
    const gate = { shut: true };
    const ask = () => gate.shut && (store.count().onsuccess = ask);
    ask();
    return gate;
  });

test("a move is not shown until it is written", async ({ player, page }) => {
  await begin(player);
  const gate = await shutGate(page);
  const clip = (await player.control(corner).boundingBox()) ?? undefined;
  const before = await page.screenshot({ clip });
  await page.keyboard.press("Digit2");
  await expect(page.locator("body")).toHaveAttribute("data-busy", /saving/);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  expect((await page.screenshot({ clip })).equals(before)).toBe(true);

  await gate.evaluate((gate) => (gate.shut = false));
  await player.settle();
  expect((await page.screenshot({ clip })).equals(before)).toBe(false);
});

test("a second tab offers to take over, and the first then stops", async ({ player, context }) => {
  await begin(player);
  const second = new Player(await context.newPage(), player.url, true);
  await second.visit();
  await expect(second.page.getByRole("heading")).toHaveText("Open in another tab");
  await second.control("notice").tap();
  await expect(player.page.getByRole("heading")).toHaveText("Open in another tab");
  await expect(second.control("continue")).toBeVisible();
  await second.settle();
  await second.press("continue");
  expect(await second.says(corner)).toContain("notes 1,");

  // A link that is opened in the stopped tab waits there.
  await player.page.goto(`${player.url}#${easy.allBut(corner)}`);
  await Promise.all([player.page.waitForEvent("load"), player.control("notice").tap()]);
  await expect.poll(() => player.board()).toBe(easy.allBut(corner));
});

test("neither tab says that moves are saved when they are not", async ({ player, context }) => {
  await begin(player);
  const second = new Player(await context.newPage(), player.url, true);
  await second.visit();
  await player.page.bringToFront();
  await failWrites(player.page, "QuotaExceededError");
  await player.press("digit_2");
  await second.page.bringToFront();
  await second.press("notice");
  await expect(second.page.locator("main")).toContainText("Playing here loses them");
  await expect(player.page.locator(".stage")).toBeVisible();
  await second.control("notice").tap();
  await expect(player.page.locator("main")).toContainText("could not be saved");
});

test("without Web Locks, only the latest tab can write", async ({ newcomer: first, context }) => {
  await context.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "locks"));
  await first.visit();
  await begin(first);
  const second = new Player(await context.newPage(), first.url, true);
  await second.visit();
  await first.page.keyboard.press("Digit2");
  await expect(first.page.getByRole("heading")).toHaveText("Open in another tab");
  expect(await saved(second)).toContain("notes 1,");
});

test("full storage is reported, and the moves are saved once there is room", async ({
  player,
  page,
}) => {
  await begin(player);
  await failWrites(page, "QuotaExceededError");
  await player.press("digit_2");
  expect(await player.says(corner)).toContain("notes 1 and 2");
  await player.press("menu");
  await expect(page.locator(".warning")).toContainText("storage is full");

  await failWrites(page);
  await expect(page.locator(".warning")).toHaveCount(0);
  expect(await saved(player)).toContain("notes 1 and 2");
});

test("with no storage at all the game plays, and says so", async ({ newcomer, page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("storage is switched off", "SecurityError");
    };
  });
  await newcomer.visit();
  await begin(newcomer);
  expect(await newcomer.says(corner)).toContain("notes 1,");
  await newcomer.press("menu");
  await expect(page.locator(".warning")).toContainText("storage is switched off");
});

test("a lost connection to storage reloads the page, but not over and over", async ({
  player,
  page,
}) => {
  await begin(player);
  await failWrites(page, "UnknownError");
  await Promise.all([page.waitForEvent("load"), page.keyboard.press("Digit2")]);
  await player.settle();
  await player.press("continue");
  expect(await player.says(corner)).toContain("notes 1,");

  await failWrites(page, "UnknownError");
  await player.keys("Shift+Digit3");
  await player.press("menu");
  await expect(page.locator(".warning")).toContainText("Not saving");
});

test("a trap in the core reloads the page, and a second one is shown", async ({
  player,
  page,
  errors,
}) => {
  const trap = () => {
    performance.now = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
    dispatchEvent(new KeyboardEvent("keydown", { key: "2" }));
  };
  await begin(player);
  await Promise.all([page.waitForEvent("load"), page.evaluate(trap)]);
  await player.settle();
  await player.press("continue");
  await page.evaluate(trap);
  await expect(page.getByRole("heading")).toHaveText("Samurai has stopped");
  expect(await saved(player)).toContain("notes 1,");
  expect(errors.splice(0).join()).toContain("unreachable");
});
