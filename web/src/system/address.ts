// The address bar: links to puzzles, and the browser's Back.
//
// The history holds one entry for each step that the core can go back, and each entry's state is
// its count. So Back reaches the core while it has somewhere to go, and then leaves the site.

import type { WindowContent } from "#core";
import { setBusy } from "../busy.ts";
import type { Link } from "../link.ts";

const entry = (): number => (typeof history.state === "number" ? history.state : 0);

export class Address {
  private at = entry();
  private wanted = 0;
  /** Whether the page itself is going back, to drop entries. */
  private rewinding = false;

  constructor(private readonly link: Link) {
    addEventListener("popstate", () => this.arrive());
  }

  /** Takes every update's content, since one that has none may be the last that Back waited for. */
  follow(content: WindowContent | undefined): void {
    if (content) this.wanted = content.back_steps;
    this.catchUp();
  }

  /** Opens the puzzle that the address ends in. It leaves the address, so a reload does not. */
  openLink(): void {
    const text = new URLSearchParams(`=${location.hash.slice(1)}`).get("");
    if (!text) return;
    history.replaceState(this.at, "", location.pathname + location.search);
    this.link.import(text);
  }

  private arrive(): void {
    const [from, rewound] = [this.at, this.rewinding];
    this.rewinding = false;
    if (history.state === null && location.hash) {
      this.at += 1;
      this.openLink();
    } else {
      this.at = entry();
      if (!rewound && this.at < from) this.link.send({ kind: "back" });
    }
    if (this.link.caughtUp) this.catchUp();
  }

  private catchUp(): void {
    if (this.rewinding || this.link.isStopped) return;
    while (this.at < this.wanted) history.pushState(++this.at, "");
    // A restored tab can have fewer entries than it had.
    if (this.at > this.wanted) this.at = Math.min(this.at, history.length - 1);
    this.rewinding = this.at > this.wanted;
    if (this.rewinding) history.go(this.wanted - this.at);
    setBusy("back", this.rewinding);
  }
}
