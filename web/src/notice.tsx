// The shell's own messages: one that takes the game's place, and one that passes.

import { render } from "preact";
import { element } from "./dom.ts";

interface Notice {
  title: string;
  text: string;
  cause?: string;
  button: string;
  action: () => void;
}

export function showNotice({ title, text, cause, button, action }: Notice): void {
  render(
    <main class="notice" data-screen="notice">
      <img src="icon.svg" alt="" width={72} height={72} />
      <h1>{title}</h1>
      <p>{text}</p>
      {cause && <p class="detail">{cause}</p>}
      <button class="button primary" data-id="notice" onClick={action} ref={(it) => it?.focus()}>
        {button}
      </button>
    </main>,
    element("screen"),
  );
}

/** One with a button stays for long enough to find it. */
export function toast(text: string, button?: { label: string; action: () => void }): void {
  const bubble = document.createElement("p");
  bubble.textContent = text;
  if (button) {
    const control = bubble.appendChild(document.createElement("button"));
    control.textContent = button.label;
    control.onclick = () => {
      bubble.remove();
      button.action();
    };
  }
  element("toast").replaceChildren(bubble);
  setTimeout(() => bubble.remove(), button ? 30_000 : 3000 + 40 * text.length);
}
