// Keeps the core told of the window's size, the system's wishes, the date and whether it is seen.

import type { Input, Viewport } from "#core";
import { element } from "../dom.ts";
import type { Link } from "../link.ts";

export function watchSurroundings(link: Link): void {
  const sent = new Map<string, string>();
  const sendIfNew = (input: Input, topic: string = input.kind): void => {
    const text = JSON.stringify(input);
    if (sent.get(topic) === text) return;
    sent.set(topic, text);
    link.send(input);
  };

  const dark = matchMedia("(prefers-color-scheme: dark)");
  const contrast = matchMedia("(prefers-contrast: more)");
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  // The probe fills the window, is padded by the safe area, and holds a square of the text's size.
  const probe = element("probe");
  const letter = probe.appendChild(document.createElement("div"));

  const report = (): void => {
    const { width, height } = probe.getBoundingClientRect();
    const style = getComputedStyle(probe);
    const viewport: Viewport = {
      width,
      height,
      inset_left: parseFloat(style.paddingLeft),
      inset_top: parseFloat(style.paddingTop),
      inset_right: parseFloat(style.paddingRight),
      inset_bottom: parseFloat(style.paddingBottom),
      measure: "points",
      font_scale: letter.getBoundingClientRect().width / 16,
      reduce_motion: calm.matches,
    };
    if (width > 0 && height > 0) sendIfNew({ kind: "resize", viewport });
    sendIfNew({ kind: "appearance", dark: dark.matches, contrast: contrast.matches });
    sendIfNew({ kind: "languages", tags: [...navigator.languages] });
    sendIfNew(today());
    sendIfNew({ kind: "site", address: `${location.origin}${location.pathname}#` });
    sendIfNew({ kind: document.hidden ? "background" : "foreground" }, "visibility");
  };

  report();
  link.send({ kind: "offer_pictures" });
  void isStorageKept().then((kept) => {
    if (!kept) sendIfNew({ kind: "storage_may_be_cleared" });
  });
  const sizes = new ResizeObserver(report);
  sizes.observe(probe);
  sizes.observe(letter);
  for (const query of [dark, contrast, calm]) query.addEventListener("change", report);
  addEventListener("languagechange", report);
  document.addEventListener("visibilitychange", report);
  setInterval(() => sendIfNew(today()), 20_000);
}

async function isStorageKept(): Promise<boolean> {
  return "storage" in navigator && (await navigator.storage.persisted().catch(() => false));
}

function today(): Input {
  const now = new Date();
  return { kind: "today", year: now.getFullYear(), month: now.getMonth() + 1, day: now.getDate() };
}
