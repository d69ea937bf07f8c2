// Sends the core every key that neither the browser nor a focused control has a better use for.

import { aimedAt, modifiers } from "../dom.ts";
import type { Link } from "../link.ts";

const NAMED = /^(.|Arrow\w+|Enter|Tab|Backspace|Delete|Escape)$/u;

function isForTheCore(event: KeyboardEvent, onStage: boolean): boolean {
  const { key } = event;
  if (key === "Escape") return true;
  if (aimedAt(event, "input")) return false;
  if (key === "Enter" || key === " ") return !aimedAt(event, "button");
  // Shift and Tab stay the browser's, so that the keyboard can reach the buttons and leave.
  if (key === "Tab") return onStage && !event.shiftKey && !aimedAt(event, "button, .caption");
  if (!key.startsWith("Arrow")) return true;
  // On a page the arrows scroll, except that Left and Right step its slider from anywhere.
  const steps = /Left|Right/.test(key) && shows(".slider");
  return !event.altKey && (onStage || steps);
}

const shows = (selector: string): boolean =>
  document.querySelector(`.backdrop:not([inert]) ${selector}`) !== null;

/** Shortcuts such as reload and paste are left to work, but not those for undo, redo and arrows. */
function isBrowsersShortcut({ ctrlKey, metaKey, key, code }: KeyboardEvent): boolean {
  const letter = /^\P{Script=Latin}$/u.test(key) ? code.replace("Key", "") : key;
  return (ctrlKey || metaKey) && !/^([zy]|Arrow\w+)$/i.test(letter);
}

export function forwardKeys(link: Link): void {
  addEventListener("keydown", (event) => {
    const { key, code, repeat } = event;
    const onStage = shows(".stage");
    const known = NAMED.test(key) || code.startsWith("Digit");
    if (event.isComposing || !known || !isForTheCore(event, onStage)) return;
    if (onStage ? !isBrowsersShortcut(event) : key === "Enter") event.preventDefault();
    link.send({ kind: "key_down", key, code, modifiers: modifiers(event), repeat });
  });
}
