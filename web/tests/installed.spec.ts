// What an installed app does, and the browser's own Back and Print.

import type { Page } from "@playwright/test";
import { easy } from "./rig/puzzles.ts";
import { expect, test } from "./rig/test.ts";

const corner = easy.blankInBox([0, 0]);

interface Manifest {
  shortcuts: { url: string }[];
  screenshots: { src: string; form_factor: string }[];
  share_target: { action: string };
}

const manifest = (page: Page): Promise<Manifest> =>
  page.evaluate(async () => (await fetch("manifest.webmanifest")).json() as Promise<Manifest>);

test("the start screen offers to install once the browser can", async ({ player, page }) => {
  expect(await player.shows("install")).toBe(false);
  const play = await player.middle("play");
  await page.evaluate(() => {
    const prompt = () => Promise.resolve((document.title = "asked"));
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await expect(player.control("install")).toBeAttached();
  expect(await player.middle("play")).toEqual(play);
  await player.press("install");
  expect([await page.title(), await player.shows("install")]).toEqual(["asked", false]);

  const { screenshots } = await manifest(page);
  expect(new Set(screenshots.map((it) => it.form_factor))).toEqual(new Set(["narrow", "wide"]));
  for (const { src } of screenshots) {
    expect(await page.evaluate(async (src) => (await fetch(src)).ok, src)).toBe(true);
  }
});

test("the icon's shortcuts open the game under way and today's puzzles", async ({
  player,
  page,
}) => {
  await player.start(easy.code);
  const screens = [];
  for (const { url } of (await manifest(page)).shortcuts) {
    await page.goto(new URL(url, player.url).href);
    await player.settle();
    screens.push(await player.screen());
    expect(page.url()).toBe(player.url);
  }
  expect(screens).toEqual(["play", "daily"]);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("a link or a file that another app shares opens", async ({ player, page }) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const action = new URL((await manifest(page)).share_target.action, player.url).href;
    const shares = [
      { field: `<input name=text value="Try ${player.url}#${easy.code}">`, board: easy.givens },
      { field: "<input name=file type=file>", board: easy.allBut(corner) },
    ];
    for (const { field, board } of shares) {
      await page.goto("about:blank");
      await page.setContent(
        `<form method=post enctype=multipart/form-data action="${action}">${field}<button>Share`,
      );
      const file = { name: "puzzle.txt", mimeType: "text/plain", buffer: Buffer.from(board) };
      if (field.includes("file")) await page.setInputFiles("input", file);
      await page.getByText("Share").click();
      await page.waitForURL(player.url);
      await expect(page.locator("[data-screen=play]")).toBeVisible();
      await player.settle();
      await player.pressIfShown("skip_tour");
      expect(await player.board()).toBe(board);
    }
  });
});

test("the browser's Print gives the puzzle alone, on one page", async ({ player, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await player.start(easy.code);
  await player.press(corner);
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);

  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".stage")).toBeHidden();
  await expect(page.locator("#paper svg")).toBeVisible();
  const digits = page.locator("#paper text").filter({ hasText: /^\d$/ });
  await expect(digits).toHaveCount(easy.givens.replaceAll(".", "").length);
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(255, 255, 255)");
});
