// WebKitGTK, the engine of Safari, which Playwright cannot drive.

import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { GLANCE_MS } from "./rig/clock.ts";
import { cellId } from "./rig/player.ts";
import { easy } from "./rig/puzzles.ts";
import { expect, test } from "./rig/test.ts";

const corner = easy.blankInBox([0, 0]);
const cell = `[data-id=${cellId(corner)}]`;
const key = `[data-id=digit_${easy.answer(corner)}]`;

/** Runs a program on a display of its own, with its files in `home`. Returns the way to kill it. */
function run(home: string, ...command: string[]): () => Promise<unknown> {
  const folders = { XDG_DATA_HOME: home, XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home };
  const env = { ...process.env, ...folders, WEBKIT_DISABLE_COMPOSITING_MODE: "1", LANG: "en_GB" };
  const child = spawn("xvfb-run", ["-a", ...command], { env, detached: true, stdio: "ignore" });
  const ended = once(child, "exit");
  return () => {
    if (child.pid) process.kill(-child.pid, "SIGKILL");
    return ended;
  };
}

function miniBrowser(): string {
  const list = "ls /usr/lib/*/webkit2gtk-*/MiniBrowser";
  return execSync(list, { encoding: "utf8" }).trim().split("\n").at(-1) ?? "";
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

test.describe.configure({ mode: "serial" });

test("WebKit plays by mouse and keys, and continues after a reload", async ({ site }, info) => {
  const port = await freePort();
  const kill = run(info.outputPath("home"), "WebKitWebDriver", `--port=${port}`);
  let base = `http://127.0.0.1:${port}`;
  const post = async <T>(path: string, body: object = {}): Promise<T> => {
    const response = await fetch(base + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = (await response.json()) as { value: T };
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  };
  const find = (selector: string) =>
    post<{ x: number; y: number; label: string } | null>("/execute/sync", {
      script: `const it = document.querySelector(arguments[0]);
        if (!it || document.body.dataset.busy || document.getAnimations().length) return null;
        it.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = it.getBoundingClientRect();
        return { x: (x + width / 2) | 0, y: (y + height / 2) | 0, label: it.ariaLabel };`,
      args: [selector],
    });
  const click = (selector: string) =>
    expect(async () => {
      const { x, y } = (await find(selector)) ?? {};
      expect(x, selector).toBeDefined();
      // The core takes a click on what has only just appeared for a slip.
      const glance = { type: "pause", duration: GLANCE_MS };
      const buttons = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      const actions = [{ type: "pointerMove", x, y }, glance, ...buttons];
      await post("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    }).toPass({ timeout: 60_000 });
  const says = () => expect.poll(async () => (await find(cell))?.label);

  try {
    await expect(() => fetch(`${base}/status`)).toPass();
    const session = await post<{ sessionId: string }>("/session", { capabilities: {} });
    base += `/session/${session.sessionId}`;
    await post("/url", { url: `${site.url}#${easy.code}` });
    await says().toContain("empty");
    if (await find("[data-id=skip_tour]")) await click("[data-id=skip_tour]");
    await click(cell);
    await click(key);
    await says().toMatch(new RegExp(`^${easy.answer(corner)},`));
    const actions = ["z", "n", "5"].flatMap((value) =>
      ["keyDown", "keyUp"].map((type) => ({ type, value })),
    );
    await post("/actions", { actions: [{ type: "key", id: "keys", actions }] });
    await says().toContain("notes 5,");

    await post("/refresh");
    await click("[data-id=continue]");
    await says().toContain("notes 5,");
  } finally {
    await kill();
  }
});

// A browser that WebDriver starts keeps nothing, so here a script in the page does the pressing.
test("WebKit continues after it is killed and started again", async ({ site }, info) => {
  const script = `(async () => {
    const find = async (selector) => {
      while (!document.querySelector(selector) || document.body.dataset.busy) {
        await new Promise((again) => setTimeout(again, 20));
      }
      return document.querySelector(selector);
    };
    const move = ["[data-id=skip_tour]", "${cell}", "${key}"];
    for (const selector of location.hash ? move : ["[data-id=continue]"]) {
      (await find(selector)).click();
    }
    fetch("report?says=" + (await find("${cell}")).ariaLabel);
  })();`;
  site.edit = (name, bytes) => (name === "check.js" ? bytes.toString() + script : bytes);

  for (const address of [`${site.url}#${easy.code}`, site.url]) {
    const said = new Promise((report) => {
      site.heard = ({ searchParams }) => {
        if (searchParams.has("says")) report(searchParams.get("says"));
      };
    });
    const kill = run(info.outputPath("home"), miniBrowser(), address);
    const late = new Promise((end) => setTimeout(end, 120_000, "nothing").unref());
    const words = await Promise.race([said, late]);
    await kill();
    expect(words).toMatch(new RegExp(`^${easy.answer(corner)},`));
  }
});
