// Storage that does not answer, or does not open.

import type { Page } from "@playwright/test";
import { easy } from "./rig/puzzles.ts";
import { expect, test } from "./rig/test.ts";

const corner = easy.blankInBox([0, 0]);

/** Makes writes hang, and the seconds of their deadlines short. */
function hangWrites(page: Page, hang: boolean): Promise<void> {
  return page.evaluate((hang) => {
    const stores = IDBObjectStore.prototype as unknown as Record<string, unknown>;
    const timers = window as unknown as Record<string, unknown>;
    stores.working ??= stores.get;
    const every = (timers.working ??= setInterval.bind(window)) as typeof setInterval;
    stores.get = hang ? () => new Promise(() => undefined) : stores.working;
    timers.setInterval = hang ? (run: () => void) => every(run, 20) : every;
  }, hang);
}

test("a write that never settles reloads the page, and the next one is reported", async ({
  player,
  page,
}) => {
  await player.start(easy.code);
  await player.press(corner, "notes", "digit_1");
  await hangWrites(page, true);
  await Promise.all([page.waitForEvent("load"), page.keyboard.press("Digit2")]);
  await player.settle();
  await player.press("continue");
  await hangWrites(page, true);
  await player.keys("Shift+Digit3");
  await expect(page.locator(".caption")).toContainText("does not answer");
  expect(await player.says(corner)).toContain("notes 1 and 3,");

  await hangWrites(page, false);
  await expect(page.locator(".caption")).toHaveCount(0);
  await player.reload();
  await player.press("continue");
  expect(await player.says(corner)).toContain("notes 1 and 3,");
});

test("storage that fails to open is tried again, and then after a reload", async ({
  player,
  page,
}) => {
  await player.start(easy.code);
  await page.addInitScript(() => {
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (name, version) => {
      const failures = Number(sessionStorage.getItem("failures"));
      sessionStorage.setItem("failures", String(failures - 1));
      if (failures > 0) throw new DOMException("the connection was lost", "UnknownError");
      return open(name, version);
    };
  });
  for (const failures of ["1", "4"]) {
    await page.evaluate((failures) => sessionStorage.setItem("failures", failures), failures);
    await page.reload({ waitUntil: "commit" });
    await expect(player.control("continue")).toBeVisible();
  }
});
