import { readFileSync } from "node:fs";
import { expect, test } from "./rig/test.ts";

const read = (path: string): Buffer =>
  readFileSync(new URL(`../../tests/${path}`, import.meta.url));
const givens = /^hard-1\t(\S+)/m.exec(read("puzzles/generated.tsv").toString())?.[1];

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
