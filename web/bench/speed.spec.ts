// The browser's benchmarks. They print figures and judge nothing: scripts/bench-web runs them.

import type { Page } from "@playwright/test";
import type { Player } from "../tests/rig/player.ts";
import { Puzzle, samurai } from "../tests/rig/puzzles.ts";
import { test } from "../tests/rig/test.ts";

const SLOWDOWN = 4;
const crazy = new Puzzle("--level crazy --seed 1");

test.use({ deviceScaleFactor: 3, reducedMotion: "no-preference" });

function report(name: string, ms: number[]): void {
  const at = (share: number) =>
    ms.toSorted((a, b) => a - b)[Math.ceil(share * ms.length) - 1]?.toFixed(1) ?? "";
  console.log(
    `${name}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms (${ms.length} samples)`,
  );
}

async function slowDown(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
}

/** The processor time that the page's thread spends meanwhile, which other programs do not add to. */
async function processorMs(page: Page, act: () => Promise<unknown>): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async (): Promise<number> => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  };
  const before = await spent();
  await act();
  return (await spent()) - before;
}

async function fillNotes(player: Player): Promise<void> {
  await player.start(crazy.code);
  await player.keys("Shift+F");
}

/** Records when each of the page's animation frames starts, and when its script ends. */
const watchFrames = (page: Page) =>
  page.evaluateHandle(() => {
    const frames: { start: number; end: number }[] = [];
    const request = requestAnimationFrame.bind(window);
    window.requestAnimationFrame = (draw) =>
      request((time) => {
        const start = performance.now();
        draw(time);
        frames.push({ start, end: performance.now() });
      });
    return frames;
  });

const gaps = (frames: { start: number }[]): number[] =>
  frames.slice(1).map(({ start }, at) => start - (frames[at]?.start ?? 0));

test("a pinch with full notes", async ({ player, page }) => {
  await fillNotes(player);
  const { x, y } = await player.middle([10, 10]);
  const pair = (apart: number) => [-1, 1].map((side) => ({ x: x + (side * apart) / 2, y }));
  const pinch = async (): Promise<void> => {
    for (const apart of [220, 60, 220, 60]) await player.fingers.move(pair(apart), 60);
  };
  await player.fingers.down(...pair(60));
  const work = (await processorMs(page, pinch)) / 240;
  console.log(`A frame of a pinch, unslowed: ${work.toFixed(1)} ms of processor time`);
  await slowDown(page);
  const frames = await watchFrames(page);
  await pinch();
  report("From one frame of a pinch to the next", gaps(await frames.jsonValue()));
});

test("a glide with full notes", async ({ player, page }) => {
  await fillNotes(player);
  await slowDown(page);
  const frames = await watchFrames(page);
  const times = [];
  for (let glide = 0; glide < 10; glide++) {
    await frames.evaluate((frames) => void frames.splice(0));
    await page.keyboard.press("m");
    await player.fingers.rest(600);
    const all = await frames.jsonValue();
    // A later frame is the clock's.
    times.push(...gaps(all.filter(({ start }) => start < (all[0]?.start ?? 0) + 400)));
  }
  report("From one frame of a glide to the next", times);
});

test("the fingers' lifting, to a sharp board", async ({ player, page }) => {
  await fillNotes(player);
  await player.press("focus_c");
  const times = await page.evaluateHandle(() => {
    const times: number[] = [];
    const board = document.querySelector("[data-surface=board] canvas") as HTMLElement;
    let lifted: number | undefined;
    addEventListener("pointerup", (event) => (lifted = event.timeStamp), true);
    const afterFrame = new MessageChannel();
    afterFrame.port1.onmessage = ({ data }) => times.push(performance.now() - (data as number));
    new MutationObserver(() => {
      if (board.style.transform || lifted === undefined) return;
      afterFrame.port2.postMessage(lifted);
      lifted = undefined;
    }).observe(board, { attributes: true });
    return times;
  });
  await player.pinch([10, 10], 100, 140);
  await slowDown(page);
  await times.evaluate((times) => void times.splice(0));
  for (let pinch = 0; pinch < 20; pinch++) {
    await (pinch % 2 ? player.pinch([10, 10], 120, 100) : player.pinch([10, 10], 100, 120));
  }
  report("Sharp again after the fingers lift", await times.jsonValue());
});

/** From each finger's lifting to the end of the frame that shows its move, pixels and all. */
const watchTaps = (page: Page) =>
  page.evaluateHandle(() => {
    const taps: number[] = [];
    let lifted = 0;
    addEventListener("pointerup", (event) => (lifted = event.timeStamp), true);
    const afterFrame = new MessageChannel();
    afterFrame.port1.onmessage = () => taps.push(performance.now() - lifted);
    // A move is announced as it is handed to the canvas, so the next frame is the one that paints it.
    new MutationObserver((records) => {
      if (!records.some((record) => record.addedNodes.length > 0)) return;
      requestAnimationFrame(() => afterFrame.port2.postMessage(null));
    }).observe(document.getElementById("spoken") as Node, { childList: true });
    return taps;
  });

for (const [move, modes] of Object.entries({ "A note": ["notes"], "A digit": [] })) {
  test(`a tap, to its picture: ${move}`, async ({ player, page }) => {
    await fillNotes(player);
    await player.press(crazy.blankInBox([9, 9]), ...modes);
    const tap = async (): Promise<void> => {
      for (let tap = 0; tap < 27; tap++) await player.press(`digit_${(tap % 9) + 1}`);
    };
    const work = (await processorMs(page, tap)) / 27;
    console.log(
      `${move}, unslowed, with all that follows: ${work.toFixed(1)} ms of processor time`,
    );
    await slowDown(page);
    const taps = await watchTaps(page);
    await tap();
    report(`${move}, saved and painted`, await taps.jsonValue());
  });
}

test("a return visit", async ({ player, page }) => {
  await fillNotes(player);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      document.querySelector<HTMLElement>("[data-id=continue]")?.click();
      if (!document.querySelector(".stage")) return;
      observer.disconnect();
      requestAnimationFrame(() => (document.title = String(performance.now())));
    }).observe(document, { childList: true, subtree: true });
  });
  await slowDown(page);
  const visits = [];
  while (visits.length < 10) {
    await page.goto("about:blank");
    await page.goto(player.url);
    visits.push(await (await page.waitForFunction(() => Number(document.title))).jsonValue());
  }
  report("From the address, through CONTINUE, to a painted board", visits);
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
    const made = samurai(`generate --level einstein --generator 2 --seed ${seed} --format json`);
    native += performance.now() - start;
    await player.start((JSON.parse(made) as { code: string }).code);
  }
  const browser = (await jobs.jsonValue()).reduce((sum, ms) => sum + ms);
  const [here, there] = [browser, native].map(Math.round);
  console.log(`20 Einstein puzzles: ${here ?? 0} ms in workers, ${there ?? 0} ms by the command`);
});
