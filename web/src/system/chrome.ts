// What lies around the game: the document's colours and language, and the screen's backlight.

import type { WindowContent } from "#core";
import { cssColour } from "../dom.ts";

let dressed = "";

export function dressDocument({ palette, dark, language }: WindowContent): void {
  const outfit = JSON.stringify([palette, dark, language]);
  if (outfit === dressed) return;
  dressed = outfit;
  const root = document.documentElement;
  root.lang = language;
  root.style.colorScheme = dark ? "dark" : "light";
  for (const [name, colour] of Object.entries<number>({ ...palette })) {
    root.style.setProperty(`--${name.replaceAll("_", "-")}`, cssColour(colour));
  }
  const background = root.style.getPropertyValue("--background").slice(0, 7);
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", background);
}

let awake: Promise<WakeLockSentinel | undefined> | undefined;

/** The browser lets go by itself when the page is hidden, and may refuse. Each call asks again. */
export function keepScreenOn(wanted: boolean): void {
  if (!wanted || document.hidden || !("wakeLock" in navigator)) {
    void awake?.then((lock) => lock?.release());
    awake = undefined;
  } else if (!awake) {
    const request = (awake = navigator.wakeLock.request().catch(() => undefined));
    const forget = (): void => {
      if (awake === request) awake = undefined;
    };
    void request.then((lock) => (lock ? lock.addEventListener("release", forget) : forget()));
  }
}

let asked = false;

/** Asks the browser not to clear the saves when it is short of room. */
export function askToKeepSaves(): void {
  if (!asked && "storage" in navigator) navigator.storage.persist().catch(() => undefined);
  asked = true;
}
