// What an iPhone does differently, simulated in Chromium. Only our answer to it is proven.

import { easy } from "./rig/puzzles.ts";
import { expect, test } from "./rig/test.ts";

const corner = easy.blankInBox([0, 0]);

test("Safari is told of the Home Screen, also over a link's puzzle, until it is understood", async ({
  player,
  page,
}) => {
  const advice = page.getByRole("heading", { name: "Home Screen" });
  expect(await player.shows("advice")).toBe(false);
  await page.addInitScript(() => Object.assign(navigator, { standalone: false }));
  await player.reload();
  await expect(advice).toBeInViewport();

  await page.goto("about:blank");
  await page.goto(`${player.url}#${easy.code}`);
  await player.settle();
  expect(await player.screen()).toBe("play");
  await expect(advice).toBeInViewport();
  await player.press("advice");
  await expect(advice).toHaveCount(0);
  await player.reload();
  expect(await player.shows("advice")).toBe(false);
});

test("on the Home Screen a file goes to the share sheet, by a button if it came late", async ({
  player,
  page,
}) => {
  const sheet = await page.evaluateHandle(() => {
    const sheet = { expired: false, files: [] as string[] };
    Object.assign(navigator, { standalone: true });
    navigator.share = (data) => {
      if (sheet.expired) return Promise.reject(new DOMException("no tap", "NotAllowedError"));
      sheet.files.push(...(data?.files ?? []).map(({ type }) => type));
      return Promise.resolve();
    };
    return sheet;
  });
  page.on("download", () => expect.soft("a download").toBe("none"));
  await player.start(easy.code);
  await player.press("menu", "preferences", "export_backup");
  await sheet.evaluate((sheet) => (sheet.expired = true));
  await player.back();
  await player.press("print", "print_now");
  await sheet.evaluate((sheet) => (sheet.expired = false));
  await page.getByRole("status").getByRole("button", { name: "Save" }).tap();
  expect((await sheet.jsonValue()).files).toEqual(["application/json", "application/pdf"]);
});

test("VoiceOver's click counts, and the pointer that it sends first does not", async ({
  player,
}) => {
  await player.start(easy.code);
  const { x, y } = await player.middle([10, 10]);
  await player.control(corner).evaluate(
    (cell: HTMLElement, place) => {
      const pointer = {
        ...place,
        width: 1 / 3,
        height: 1 / 3,
        pointerType: "touch",
        bubbles: true,
      };
      for (const type of ["pointerdown", "pointerup"]) {
        cell.dispatchEvent(new PointerEvent(type, pointer));
      }
      cell.click();
    },
    { clientX: x, clientY: y },
  );
  await expect(player.control(corner)).toHaveAttribute("aria-current");
});

test("a pan from the edge is no swipe back, and a swipe back plays no second slide", async ({
  player,
  page,
}) => {
  const shown = page.locator(".page");
  await player.press("help");
  await player.back();
  await expect(shown).toHaveClass(/\bback\b/);
  await player.press("help");
  await page.evaluate(() => {
    Object.defineProperty(PopStateEvent.prototype, "hasUAVisualTransition", { value: true });
  });
  await player.back();
  await expect(shown).toHaveClass(/\bstill\b/);

  await player.start(easy.code);
  const cancelled = await page.evaluateHandle(() => {
    const cancelled: boolean[] = [];
    addEventListener("touchstart", (event) => cancelled.push(event.defaultPrevented));
    return cancelled;
  });
  const { y } = await player.middle([10, 10]);
  await player.drag([2, 80].map((x) => ({ x, y })));
  expect(await cancelled.jsonValue()).toEqual([true]);
});

test("sound comes from a new context after the page was hidden", async ({ player, page }) => {
  const played = await page.evaluateHandle(() => {
    const played = new Set<BaseAudioContext>();
    AudioBufferSourceNode.prototype.start = function () {
      played.add(this.context);
    };
    return played;
  });
  const states = () => played.evaluate((all) => [...all].map(({ state }) => state === "closed"));
  await player.start(easy.code);
  await player.press(corner, "notes", "digit_1");
  await expect.poll(states).toEqual([false]);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await player.press("digit_2");
  await expect.poll(states).toEqual([true, false]);
});

test("the screen is kept on again after a refusal, and after the system lets go", async ({
  player,
  page,
}) => {
  const locks = await page.evaluateHandle(() => {
    const locks: EventTarget[] = [];
    let refused = false;
    navigator.wakeLock.request = () => {
      if (!refused) return Promise.reject(new Error(String((refused = true))));
      const lock = Object.assign(new EventTarget(), { release: () => undefined });
      locks.push(lock);
      return Promise.resolve(lock as unknown as WakeLockSentinel);
    };
    return locks;
  });
  const granted = () => locks.evaluate((locks) => locks.length);
  await player.start(easy.code);
  await player.press(corner);
  await expect.poll(granted).toBe(1);
  await locks.evaluate(([lock]) => lock?.dispatchEvent(new Event("release")));
  await player.press("notes");
  await expect.poll(granted).toBe(2);
});
