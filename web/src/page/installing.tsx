// Getting the game onto the Home Screen: Chrome's own offer, and advice for Safari, which has none.
//
// Safari deletes a site's saves after a week without a visit, unless it is on the Home Screen. An
// app there starts with no saves, so the advice has to come before the first game.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Link } from "../link.ts";

const KEY = "samurai-advised";
let advisedOnThisVisit = false;

function needsAdvice(): boolean {
  const inSafari = "standalone" in navigator && navigator.standalone === false;
  try {
    return inSafari && navigator.maxTouchPoints > 0 && localStorage.getItem(KEY) === null;
  } catch {
    return false;
  }
}

/** It is a card on the start screen. A player who came by a link gets it `overBoard`. */
export function HomeScreenAdvice(props: { link: Link; overBoard?: boolean }): VNode | null {
  const { link, overBoard } = props;
  const [shown, setShown] = useState(() => needsAdvice() && !(overBoard && advisedOnThisVisit));
  useEffect(() => {
    // The start screen is drawn for a moment before a link's puzzle takes its place.
    const seen = (): void => void (advisedOnThisVisit = true);
    addEventListener("pointerdown", seen);
    return () => removeEventListener("pointerdown", seen);
  }, []);
  const dismiss = (): void => {
    setShown(false);
    localStorage.setItem(KEY, "yes");
  };
  if (!shown) return null;
  const advice = (
    <section class={overBoard ? "advice question" : "advice"}>
      <h2>{link.say("shell_home_screen_title")}</h2>
      <p>{link.say("shell_home_screen_text")}</p>
      <button class="button" data-id="advice" onClick={dismiss}>
        {link.say("shell_understood")}
      </button>
    </section>
  );
  return overBoard ? <div class="scrim">{advice}</div> : advice;
}

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

let offer: InstallPrompt | undefined;
let onOffer: ((offer: InstallPrompt | undefined) => void) | undefined;

function setOffer(next: InstallPrompt | undefined): void {
  offer = next;
  onOffer?.(next);
}

addEventListener("beforeinstallprompt", (event) => {
  // The browser's own banner would cover the pad.
  event.preventDefault();
  setOffer(event as InstallPrompt);
});
addEventListener("appinstalled", () => setOffer(undefined));

/** It can appear at any moment, so it belongs at the end of a page, where it moves nothing. */
export function InstallOffer({ link }: { link: Link }): VNode | null {
  const [prompt, setPrompt] = useState(offer);
  onOffer = setPrompt;
  if (!prompt) return null;
  const install = (): void => {
    // Each offer can be taken up once.
    setOffer(undefined);
    prompt.prompt().catch((error: unknown) => console.warn(error));
  };
  return (
    <button class="button" data-id="install" onClick={install}>
      {link.say("shell_install")}
    </button>
  );
}
