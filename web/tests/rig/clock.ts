// The page's clock, by which the core tells a second tap from a new one. Tests move it, and so
// neither wait for it nor depend on how busy the machine is.

import type { Page } from "@playwright/test";

/** Time for a person to see what has changed. */
export const GLANCE_MS = 600;

declare global {
  interface Window {
    testClock?: { skipped: number; stoppedAt: number | undefined };
  }
}

/**
 * Moves the clock on. With `stop`, it then stands until it is next moved, and events seem to have
 * waited for `lateMs`.
 */
export function skip(page: Page, ms: number, { stop = false, lateMs = 0 } = {}): Promise<void> {
  return page.evaluate(
    ({ ms, stop, lateMs }) => {
      const real = () => Performance.prototype.now.call(performance);
      const clock = (window.testClock ??= { skipped: 0, stoppedAt: undefined });
      performance.now = () => (clock.stoppedAt ?? real()) + clock.skipped;
      Object.defineProperty(UIEvent.prototype, "timeStamp", {
        configurable: true,
        get(this: Event) {
          const came = Reflect.get(Event.prototype, "timeStamp", this);
          return (clock.stoppedAt ?? came) + clock.skipped - lateMs;
        },
      });
      const now = real();
      clock.skipped += ms - (now - (clock.stoppedAt ?? now));
      clock.stoppedAt = stop ? now : undefined;
    },
    { ms, stop, lateMs },
  );
}
