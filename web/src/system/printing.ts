// The browser's own Print, which gives the puzzle alone while a board shows.

import { element } from "../dom.ts";
import type { Link } from "../link.ts";

export function printPuzzleAlone(link: Link): void {
  addEventListener("beforeprint", () => {
    const svg = link.printedPage();
    if (!svg) return;
    const page = new DOMParser().parseFromString(svg, "image/svg+xml");
    element("paper").replaceChildren(page.documentElement);
  });
  addEventListener("afterprint", () => element("paper").replaceChildren());
}
