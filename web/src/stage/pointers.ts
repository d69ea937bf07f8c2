// Forwards fingers, pens, the mouse and the wheel. The core makes taps and pinches of them.

import type { Modifiers, Pointer, PointerPhase } from "#core";
import { aimedAt, modifiers } from "../dom.ts";
import type { Link } from "../link.ts";

const LINE_POINTS = 16;
/** A mouse's wheel turns a hundred points at a click, which as a pinch would be a leap. */
const MAX_PINCH_STEP = 25;

/** Safari's report of a trackpad's pinch. */
interface GestureEvent extends MouseEvent {
  scale: number;
}

export class Pointers {
  /** Those that are down, each with whether it is a mouse's second button. */
  private readonly down = new Map<number, boolean>();
  private readonly moved = new Map<number, Pointer>();
  private held: Modifiers = { shift: false, command: false, alt: false, second_button: false };
  private liftedAt = -Infinity;

  constructor(
    private readonly link: Link,
    private readonly requestFrame: () => void,
  ) {}

  get touching(): boolean {
    return this.down.size > 0;
  }

  /** Whether a click only repeats a tap that the core has had. If not, it is a key or a screen reader. */
  repeats(click: Event): boolean {
    return click.timeStamp - this.liftedAt < 100;
  }

  /** Sends the moves since the last frame as one, so that a pinch is one step. */
  flush(): void {
    const pointers = [...this.moved.values()];
    this.moved.clear();
    if (pointers.length > 0) this.send("move", pointers);
  }

  readonly attach = (stage: HTMLElement | null): void => {
    if (!stage) {
      // The stage can go from under a finger, which then never lifts.
      if (this.touching) queueMicrotask(() => this.cancel());
      return;
    }
    const on = (type: string, handle: (event: never) => void): void => {
      const unlessNative = (event: Event): void => {
        if (!aimedAt(event, ".caption, .unseen")) handle(event as never);
      };
      stage.addEventListener(type, unlessNative, { passive: false });
    };
    on("pointerdown", (event: PointerEvent) => this.press(stage, event));
    on("pointermove", (event: PointerEvent) => this.move(event));
    on("pointerup", (event: PointerEvent) => this.lift(event));
    on("pointercancel", () => this.cancel());
    on("wheel", (event: WheelEvent) => this.turn(event));
    // No menu, and no change of focus.
    for (const type of ["contextmenu", "mousedown"]) {
      on(type, (event: Event) => event.preventDefault());
    }
    // No swipe back from an iPhone's edge, and no late click on the page that a tap has opened.
    on("touchstart", (event: Event) => this.touching && event.cancelable && event.preventDefault());
    let scale = 1;
    on("gesturestart", (event: GestureEvent) => {
      event.preventDefault();
      scale = 1;
    });
    on("gesturechange", (event: GestureEvent) => {
      const [x, y] = [event.clientX, event.clientY];
      const gesture = { x, y, dx: 0, dy: 0, scale: event.scale / scale };
      event.preventDefault();
      scale = event.scale;
      if (!this.touching) this.link.send({ kind: "gesture", gesture });
    });
  };

  private press(stage: HTMLElement, event: PointerEvent): void {
    if (event.button !== 0 && event.button !== 2) return;
    // VoiceOver sends a pointer of no size, at a wrong place, before the click that counts.
    if (event.width < 1 && event.height < 1 && event.pressure === 0) return;
    // A first finger means that no other is down, whatever was last heard.
    if (event.isPrimary && this.touching) this.cancel();
    this.down.set(event.pointerId, event.button === 2);
    stage.setPointerCapture(event.pointerId);
    this.flush();
    this.link.tellWait(event);
    this.send("down", [this.read(event)]);
  }

  private move(event: PointerEvent): void {
    if (!this.down.has(event.pointerId)) return;
    this.moved.set(event.pointerId, this.read(event));
    this.requestFrame();
  }

  private lift(event: PointerEvent): void {
    if (!this.down.has(event.pointerId)) return;
    this.flush();
    const finger = this.read(event);
    this.down.delete(event.pointerId);
    this.liftedAt = event.timeStamp;
    this.send("up", [finger]);
    this.requestFrame();
  }

  private cancel(): void {
    this.down.clear();
    this.moved.clear();
    this.send("cancel", []);
    this.requestFrame();
  }

  private turn(event: WheelEvent): void {
    event.preventDefault();
    const unit = [1, LINE_POINTS, innerHeight][event.deltaMode] ?? 1;
    const limit = event.ctrlKey || event.metaKey ? MAX_PINCH_STEP : Infinity;
    const [dx, dy] = [event.deltaX * unit, Math.max(-limit, Math.min(event.deltaY * unit, limit))];
    const [x, y] = [event.clientX, event.clientY];
    this.link.send({ kind: "wheel", x, y, dx, dy, modifiers: modifiers(event) });
  }

  private read(event: PointerEvent): Pointer {
    this.held = { ...modifiers(event), second_button: this.down.get(event.pointerId) ?? false };
    return { id: event.pointerId, x: event.clientX, y: event.clientY };
  }

  private send(phase: PointerPhase, pointers: Pointer[]): void {
    this.link.send({ kind: "pointers", phase, pointers, modifiers: this.held });
  }
}
