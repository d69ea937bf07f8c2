// Kills the whole browser, with no warning, while moves pour in. SAMURAI_KILLS says how often.

import { chromium, type Browser } from "@playwright/test";
import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { chromiumOptions } from "./rig/chromium.ts";
import { cellId, Player } from "./rig/player.ts";
import { easy } from "./rig/puzzles.ts";
import { expect, test } from "./rig/test.ts";

const KILLS = Number(process.env.SAMURAI_KILLS ?? 4);
const corner = easy.blankInBox([0, 0]);

// The moves count in a Gray code on one cell's nine notes, so the notes tell how many were saved.
const STATES = 512;
const notesAfter = (moves: number) => (moves % STATES) ^ ((moves % STATES) >> 1);
const keyOf = (move: number) => Math.log2(notesAfter(move) ^ notesAfter(move - 1)) + 1;

async function launch(
  profile: string,
): Promise<{ browser: Browser; kill: () => Promise<unknown> }> {
  const { executablePath, args } = chromiumOptions();
  args.push("--headless", "--remote-debugging-port=0", `--user-data-dir=${profile}`);
  args.push("--no-first-run", "--disable-background-networking", "--disable-component-update");
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  const child = spawn(executablePath, args, {
    detached: true,
    stdio: ["ignore", "ignore", "pipe"],
  });
  const ended = once(child, "exit");
  const kill = () => {
    if (child.pid && !child.signalCode) process.kill(-child.pid, "SIGKILL");
    return ended;
  };
  for await (const line of createInterface(child.stderr)) {
    const address = /ws:\/\/\S+/.exec(line)?.[0];
    if (!address) continue;
    child.stderr.resume();
    return { browser: await chromium.connectOverCDP(address), kill };
  }
  throw new Error("Chromium did not start");
}

async function visitor(browser: Browser, url: string): Promise<Player> {
  const [context] = browser.contexts();
  if (!context) throw new Error("Chromium has no profile");
  const player = new Player(await context.newPage(), url, false);
  await player.visit();
  return player;
}

test("no move that was shown is lost to a kill", async ({ site }, info) => {
  test.setTimeout(KILLS * 120_000);
  let [shown, sent] = [0, 0];
  for (let round = 0; round <= KILLS; round++) {
    const { browser, kill } = await launch(info.outputPath("profile"));
    try {
      const player = await visitor(browser, site.url);
      await (round === 0 ? player.start(easy.code) : player.press("continue"));

      const said = /^notes (.*?), row/.exec(await player.says(corner))?.[1] ?? "";
      const notes = (said.match(/\d/g) ?? []).reduce((set, note) => set | (1 << (+note - 1)), 0);
      const possible = Array.from({ length: sent - shown + 1 }, (_, more) => shown + more);
      const saved = possible.find((moves) => notesAfter(moves) === notes);
      expect(saved, `after kill ${round}, with ${shown} moves shown`).toBeDefined();
      shown = sent = saved ?? 0;

      if (!(await player.control(corner).getAttribute("aria-current")))
        await player.activate(corner);
      // A move is announced in the same step that hands it to the canvas.
      await player.page.evaluate(() => {
        const report = (records: MutationRecord[]) => {
          const phrases = records.flatMap((record) => [...record.addedNodes]);
          for (const phrase of phrases) console.info(phrase.textContent);
        };
        new MutationObserver(report).observe(document.getElementById("spoken") as Node, {
          childList: true,
        });
      });
      const fatal = shown + randomInt(1, 25);
      const due = new Promise((reached) => {
        player.page.on(
          "console",
          (line) => /^Note \d/.test(line.text()) && ++shown === fatal && reached(0),
        );
      });
      const keys = Array.from({ length: 200 }, () => keyOf(++sent));
      await player.page.evaluate((keys) => {
        const typing = setInterval(
          () => {
            const code = `Digit${keys.shift() ?? 0}`;
            dispatchEvent(new KeyboardEvent("keydown", { key: "#", code, shiftKey: true }));
            if (keys.length === 0) clearInterval(typing);
          },
          1 + 20 * Math.random(),
        );
      }, keys);
      await due;
      if (randomInt(2)) await sleep(randomInt(20));
    } finally {
      await kill();
    }
  }
});

test("a published puzzle is played, killed, continued and won", async ({ site }, info) => {
  const table = new URL("../../../shared/puzzles/real.tsv", import.meta.url);
  test.skip(!existsSync(table), "a clone has no published puzzles");
  const row = readFileSync(table, "utf8").split("\n")[1] ?? "";
  const [, givens = "", , , solution = ""] = row.split("\t");
  const moves = Array.from(solution).flatMap((digit, at) =>
    digit === givens[at] ? [] : [cellId([Math.floor(at / 21), at % 21]), `digit_${digit}`],
  );
  let board = givens;
  for (const sitting of [moves.slice(0, 100), moves.slice(100)]) {
    const { browser, kill } = await launch(info.outputPath("profile"));
    try {
      const player = await visitor(browser, site.url);
      const isFirst = board === givens;
      await (isFirst ? player.start(givens) : player.press("continue"));
      expect(await player.board()).toBe(board);
      await player.page.evaluate((ids) => {
        for (const id of ids) document.querySelector<HTMLElement>(`[data-id=${id}]`)?.click();
      }, sitting);
      await player.settle();
      if (isFirst) board = await player.board();
      else await expect(player.page.getByRole("heading", { name: "Solved!" })).toBeVisible();
      expect(board).not.toBe(givens);
    } finally {
      await kill();
    }
  }
});
