// The browser's benchmarks. They print figures and judge nothing: scripts/bench-web runs them.

import type { Page } from "@playwright/test";
import type { Player } from "../tests/rig/player.ts";
import { Puzzle, samurai } from "../tests/rig/puzzles.ts";
import { test } from "../tests/rig/test.ts";
import { measure } from "./spans.ts";

const crazy = new Puzzle("--level crazy --seed 1");

test.use({ deviceScaleFactor: 3, reducedMotion: "no-preference" });

declare global {
  interface Window {
    /** Marks "to" once the frame that is being made has ended, pixels and all. */
    markAfterFrame(): void;
  }
}

test.beforeEach(async ({ page }) => {
  await page.addInitScript(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => performance.mark("to");
    window.markAfterFrame = () => channel.port2.postMessage(null);
  });
});

async function fillNotes(player: Player): Promise<void> {
  await player.start(crazy.givens);
  await player.keys("Shift+F");
}

/** Marks the time between each two frames that move the board. */
const markFrames = (page: Page) =>
  page.locator("[data-surface=board]").evaluate((board) => {
    let moving = false;
    new MutationObserver(() => {
      if (moving) performance.mark("to");
      moving = board.hasAttribute("data-moving");
      if (moving) performance.mark("from");
    }).observe(board, { subtree: true, attributeFilter: ["style", "data-moving"] });
  });

const markLifting = (page: Page) =>
  page.evaluate(() => {
    // The event's own time is on the tests' clock, which runs ahead of the marks'.
    addEventListener("pointerup", () => performance.mark("from"), true);
  });

test("a pinch", async ({ player, page }) => {
  await fillNotes(player);
  const { x, y } = await player.middle([10, 10]);
  const pair = (apart: number) => [-1, 1].map((side) => ({ x: x + (side * apart) / 2, y }));
  await markFrames(page);
  await player.fingers.down(...pair(60));
  await measure("From one frame of a pinch to the next", page, async () => {
    for (const apart of [220, 60]) await player.fingers.move(pair(apart), 60);
  });
});

test("a glide", async ({ player, page }) => {
  await fillNotes(player);
  await markFrames(page);
  await measure("From one frame of a glide to the next", page, async () => {
    for (let glide = 0; glide < 8; glide++) await player.keys("m");
  });
});

test("the fingers' lifting, to a sharp board", async ({ player, page }) => {
  await fillNotes(player);
  await player.press("focus_c");
  await player.pinch([10, 10], 100, 140);
  await markLifting(page);
  await page.locator("[data-surface=board]").evaluate((board) => {
    new MutationObserver(() => {
      if (!board.hasAttribute("data-moving")) window.markAfterFrame();
    }).observe(board, { attributeFilter: ["data-moving"] });
  });
  await measure("Sharp again after the fingers lift", page, async () => {
    for (let round = 0; round < 4; round++) {
      await player.pinch([10, 10], 100, 120);
      await player.pinch([10, 10], 120, 100);
    }
  });
});

for (const [move, modes] of Object.entries({ "A note": ["notes"], "A digit": [] })) {
  test(`a tap, to its picture: ${move}`, async ({ player, page }) => {
    await fillNotes(player);
    await player.press(crazy.blankInBox([9, 9]), ...modes);
    await markLifting(page);
    // A move is announced as it is handed to the canvas, so the next frame is the one that paints it.
    await page.locator("#spoken").evaluate((spoken) => {
      new MutationObserver((records) => {
        if (!records.some((record) => record.addedNodes.length > 0)) return;
        requestAnimationFrame(() => window.markAfterFrame());
      }).observe(spoken, { childList: true });
    });
    await measure(`${move}, saved and painted`, page, async () => {
      for (let tap = 0; tap < 18; tap++) await player.press(`digit_${(tap % 9) + 1}`);
    });
  });
}

test("a return visit", async ({ player, page }) => {
  await fillNotes(player);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.addInitScript(() => {
    if (location.protocol === "http:") performance.mark("from", { startTime: 0 });
    new MutationObserver((_, observer) => {
      document.querySelector<HTMLElement>("[data-id=continue]")?.click();
      if (!document.querySelector(".stage")) return;
      observer.disconnect();
      requestAnimationFrame(() => window.markAfterFrame());
    }).observe(document, { childList: true, subtree: true });
  });
  await measure("From the address, through CONTINUE, to a painted board", page, async () => {
    for (let visit = 0; visit < 6; visit++) {
      await page.goto("about:blank");
      await page.goto(player.url);
      await player.control("top_line").waitFor();
    }
  });
});

test("generation, against the command's", async ({ player, page }) => {
  const jobs = await page.evaluateHandle(() => {
    const jobs: number[] = [];
    window.Worker = class extends Worker {
      constructor(url: URL | string) {
        super(url);
        const start = performance.now();
        this.addEventListener("message", () => jobs.push(performance.now() - start));
      }
    };
    return jobs;
  });
  let native = 0;
  for (let seed = 1; seed <= 20; seed++) {
    const start = performance.now();
    const made = samurai(`generate --level einstein --generator 3 --seed ${seed} --format json`);
    native += performance.now() - start;
    await player.start((JSON.parse(made) as { code: string }).code);
  }
  const browser = (await jobs.jsonValue()).reduce((sum, ms) => sum + ms);
  const [here, there] = [browser, native].map(Math.round);
  console.log(`20 Einstein puzzles: ${here ?? 0} ms in workers, ${there ?? 0} ms by the command`);
});
