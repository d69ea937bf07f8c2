// The browser's Back.
//
// The history holds one entry for each step that the core can go back, and each entry's state is
// its count. So Back reaches the core while it has somewhere to go, and then leaves the site.

import type { WindowContent } from "#core";
import { setBusy } from "../busy.ts";
import type { Link } from "../link.ts";
import { openLink } from "./launch.ts";

const entry = (): number => (typeof history.state === "number" ? history.state : 0);

export class History {
  /** Whether the browser has just animated a swipe back itself. */
  swiped = false;
  private at = entry();
  private wanted = 0;
  /** Whether the page itself is going back, to drop entries. */
  private rewinding = false;
  /**
   * Whether the player has tapped or typed since the page opened or last went back. Until then,
   * adding an entry would make Chrome's Back skip all of the site's.
   */
  private mayAdd = false;

  constructor(private readonly link: Link) {
    addEventListener("popstate", (event) => this.arrive(event));
    const act = (event: Event): void => {
      this.swiped = false;
      const escape = event instanceof KeyboardEvent && event.key === "Escape";
      if (!event.isTrusted || escape || this.mayAdd) return;
      this.mayAdd = true;
      this.catchUp();
    };
    for (const type of ["pointerup", "keydown", "click"]) addEventListener(type, act, true);
  }

  /** Takes every update's content, since one that has none may be the last that Back waited for. */
  follow(content: WindowContent | undefined): void {
    if (content) this.wanted = content.back_steps;
    this.catchUp();
  }

  private arrive({ hasUAVisualTransition }: PopStateEvent): void {
    const [from, rewound] = [this.at, this.rewinding];
    this.rewinding = false;
    if (history.state === null && location.hash) {
      history.replaceState(++this.at, "");
      openLink(this.link);
    } else {
      this.at = entry();
      if (!rewound) this.goBack(from - this.at, hasUAVisualTransition);
    }
    if (this.link.caughtUp) this.catchUp();
  }

  private goBack(steps: number, swiped: boolean): void {
    this.mayAdd = false;
    this.swiped = swiped;
    for (let step = 0; step < steps; step++) this.link.send({ kind: "back" });
  }

  private catchUp(): void {
    if (this.rewinding || this.link.isStopped) return;
    while (this.mayAdd && this.at < this.wanted) history.pushState(++this.at, "");
    // A restored tab can have fewer entries than it had.
    if (this.at > this.wanted) this.at = Math.min(this.at, history.length - 1);
    this.rewinding = this.at > this.wanted;
    if (this.rewinding) history.go(this.wanted - this.at);
    setBusy("back", this.rewinding);
  }
}
