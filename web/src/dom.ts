import type { Area, Modifiers } from "#core";

/** One of index.html's own elements. */
export function element(id: "screen" | "paper" | "probe" | "spoken" | "toast"): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`index.html has no #${id}`);
  return found;
}

/** The core's `0xAARRGGBB`, as CSS writes it. */
export function cssColour(argb: number): string {
  return `#${(((argb << 8) | (argb >>> 24)) >>> 0).toString(16).padStart(8, "0")}`;
}

/** The style that puts an element on an area. */
export function placed({ x, y, width, height }: Area): Record<string, string> {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}

/** What two areas share, unless that is no wider or higher than `sliver`. */
export function overlap(a: Area, b: Area, sliver = 0): Area | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > sliver && height > sliver ? { x, y, width, height } : undefined;
}

export function modifiers(event: MouseEvent | KeyboardEvent): Modifiers {
  const command = event.ctrlKey || event.metaKey;
  return { shift: event.shiftKey, command, alt: event.altKey, second_button: false };
}

/** Whether an event was aimed at or into an element that matches `selector`. */
export function aimedAt(event: Event, selector: string): boolean {
  return event.target instanceof Element && event.target.closest(selector) !== null;
}
