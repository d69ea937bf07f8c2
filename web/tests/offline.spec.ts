import type { Page } from "@playwright/test";
import { digitAt, easy, Puzzle } from "./rig/puzzles.ts";
import type { Site } from "./rig/site.ts";
import { expect, test } from "./rig/test.ts";

test.use({ serviceWorkers: "allow" });

const corner = easy.blankInBox([0, 0]);
const installed = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("after one visit the game continues and makes puzzles offline", async ({
  player,
  page,
  site,
}) => {
  await player.start(easy.code);
  await player.press(corner, `digit_${easy.answer(corner)}`);
  await installed(page);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  site.stop();
  await page.goto(`${player.url}?from=a-message`);
  await player.settle();
  await player.press("continue");
  expect(digitAt(await player.board(), corner)).toBe(easy.answer(corner));
  const normal = new Puzzle("--level normal --seed 2");
  await player.start(normal.code);
  expect(await player.board()).toBe(normal.givens);
});

/** Publishes a version named "next", and waits until the browser has it ready. */
async function publishUpdate(page: Page, site: Site): Promise<void> {
  await installed(page);
  site.edit = (name, bytes) => {
    const text = bytes.toString();
    if (name === "sw.js") return text.replace(/(index\.html",revision:")/, "$1next");
    if (name === "index.html") return text.replace(/(name="version" content=")[^"]*/, "$1next");
    return bytes;
  };
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
  });
  const waiting = async () => (await navigator.serviceWorker.ready).waiting !== null;
  await expect.poll(() => page.evaluate(waiting)).toBe(true);
}

test("an update that never takes over leaves the old version playing", async ({
  player,
  page,
  site,
}) => {
  await publishUpdate(page, site);
  await page.addInitScript(() => (ServiceWorker.prototype.postMessage = () => undefined));
  await page.reload({ waitUntil: "commit" });
  await expect(player.control("play")).toBeVisible();
});

test("an update waits for the next visit, and the old version stays whole", async ({
  player,
  page,
  site,
}) => {
  const version = page.locator("meta[name=version]");
  await player.start(easy.code);
  await publishUpdate(page, site);

  // A host keeps none of the old version's files.
  site.stop();
  await player.press(corner, `digit_${easy.answer(corner)}`);
  await player.start(new Puzzle("--level easy --seed 2").code);
  expect(await player.screen()).toBe("play");
  await expect(version).not.toHaveAttribute("content", "next");

  await page.reload({ waitUntil: "commit" });
  await expect(version).toHaveAttribute("content", "next");
  await expect(player.control("continue")).toBeVisible();
});

test("the policy refuses a request to any other site", async ({ player, page, errors }) => {
  const elsewhere = player.url.replace("127.0.0.1", "localhost");
  const refused = await page.evaluate((url) => {
    fetch(url, { mode: "no-cors" }).catch(() => undefined);
    return new Promise((heard) => {
      document.addEventListener("securitypolicyviolation", (event) =>
        heard(event.effectiveDirective),
      );
    });
  }, elsewhere);
  expect(refused).toBe("connect-src");
  await expect.poll(() => errors.length).toBeGreaterThan(1);
  errors.length = 0;
});

test("a browser that is too old gets a sentence", async ({ newcomer, page }) => {
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.goto(newcomer.url);
  await expect(page.getByRole("alert")).toHaveText(/^This browser is too old[^.]*\.4[^.]*\.$/, {
    useInnerText: true,
  });
});

test("a download that fails gets a sentence", async ({ newcomer, page, site, errors }) => {
  site.edit = (name, bytes) => (name.endsWith(".wasm") ? undefined : bytes);
  await page.goto(newcomer.url);
  await expect(page.getByText("Samurai could not be loaded")).toBeVisible();
  expect(errors.splice(0).join()).toContain("404");
});
