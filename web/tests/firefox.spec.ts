// The system's own Firefox, which Playwright cannot drive. A script in the page does the pressing.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "./rig/test.ts";

/** No welcome page, and none of the browser's own requests. */
const PREFERENCES = {
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "intl.accept_languages": "en",
  "network.dns.disabled": true,
};

interface Report {
  /** What a screen reader says for each cell that holds a 7. */
  sevens: string[];
  /** Whether the board's canvas holds a picture. */
  painted: boolean;
  errors: string[];
}

/** It runs in the page. The first visit starts a game, and the second continues it. */
async function play(): Promise<void> {
  const errors: string[] = [];
  addEventListener("error", ({ message }) => errors.push(message));
  const find = async (selector: string): Promise<HTMLElement> => {
    for (;;) {
      await new Promise((again) => setTimeout(again, 50));
      const found = document.querySelector<HTMLElement>(selector);
      if (found && !document.body.dataset.busy) return found;
    }
  };
  const steps = location.search
    ? ["[data-id=continue]"]
    : ["[data-id=play]", "[aria-label^=empty]", "[data-id=digit_7]"];
  for (const selector of steps) {
    (await find(selector)).click();
    await find("[data-id=cell_0]");
    document.querySelector<HTMLElement>("[data-id=skip_tour]")?.click();
  }
  const strip = (await find("[data-surface=board] .strip")) as HTMLCanvasElement;
  const pixels = strip.getContext("2d")?.getImageData(0, 0, strip.width, strip.height).data ?? [];
  const cells = [...document.querySelectorAll('[data-id^=cell_][aria-label^="7,"]')];
  const sevens = cells.map((cell) => cell.getAttribute("aria-label") ?? "").sort();
  const report: Report = { sevens, painted: new Set(pixels).size > 8, errors };
  await fetch(`report?report=${encodeURIComponent(JSON.stringify(report))}`);
}

test("Firefox starts a game, makes a move, and continues after it is killed", async ({
  site,
}, info) => {
  const profile = info.outputPath("profile");
  mkdirSync(profile);
  const lines = Object.entries(PREFERENCES).map(
    (pair) => `user_pref(${pair.map((it) => JSON.stringify(it)).join()});`,
  );
  writeFileSync(`${profile}/user.js`, lines.join("\n"));
  site.edit = (name, bytes) =>
    name === "check.js" ? `${bytes.toString()}(${play.toString()})();` : bytes;

  const visit = async (address: string): Promise<Report | undefined> => {
    const options = ["--headless", "--no-remote", "--profile", profile, address];
    const name = process.env.FIREFOX ?? "firefox-esr";
    const child = spawn(name, options, { detached: true, stdio: "ignore" });
    const ended = once(child, "exit");
    const report = await new Promise<string | null>((heard) => {
      setTimeout(heard, 140_000, null).unref();
      site.heard = ({ searchParams }) => {
        if (searchParams.has("report")) heard(searchParams.get("report"));
      };
    });
    if (child.pid) process.kill(-child.pid, "SIGKILL");
    await ended;
    return report ? (JSON.parse(report) as Report) : undefined;
  };

  const first = await visit(site.url);
  expect(first).toMatchObject({ painted: true, errors: [] });
  expect(first?.sevens.filter((label) => !label.includes("given"))).toHaveLength(1);
  expect(await visit(`${site.url}?again`)).toEqual(first);
});
