// The system's own Firefox, through WebDriver BiDi.

import { firefox } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { Player } from "./rig/player.ts";
import { digitAt } from "./rig/puzzles.ts";
import { expect, test } from "./rig/test.ts";

test("Firefox starts a game, makes moves, and continues after a restart", async ({
  site,
}, info) => {
  const name = process.env.FIREFOX ?? "firefox-esr";
  const executablePath = execFileSync("which", [name], { encoding: "utf8" }).trim();
  const play = async <T>(use: (player: Player) => Promise<T>): Promise<T> => {
    const options = { channel: "moz-firefox", executablePath, args: [] };
    const context = await firefox.launchPersistentContext(info.outputPath("profile"), options);
    try {
      const player = new Player(context.pages()[0] ?? (await context.newPage()), site.url, false);
      await player.visit();
      return await use(player);
    } finally {
      await context.close();
    }
  };

  const { cell, board } = await play(async (player) => {
    await player.press("level_easy", "play");
    await player.pressIfShown("skip_tour");
    const blank = (await player.board()).indexOf(".");
    const cell = [Math.floor(blank / 21), blank % 21] as const;
    await player.press(cell);
    await player.keys("n", "5", "n");
    await player.press("digit_7");
    return { cell, board: await player.board() };
  });
  expect(digitAt(board, cell)).toBe("7");

  await play(async (player) => {
    await player.press("continue");
    expect(await player.board()).toBe(board);
    await player.press("undo");
    expect(await player.says(cell)).toContain("notes 5,");
  });
});
