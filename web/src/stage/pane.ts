// A part of the stage: strips at rest, and a draft while the camera moves.

import type { Area } from "#core";
import { placed } from "../dom.ts";
import { Draft } from "./draft.ts";
import { onPixels, type Placed } from "./layered.ts";
import { Strip } from "./strip.ts";

const STRIP_POINTS = 72;

export class Pane {
  /** It clips the canvases to the pane's area. */
  readonly frame = document.createElement("div");
  private readonly draft = new Draft();
  private readonly strips: Strip[] = [];
  private area: Area | undefined;

  constructor() {
    this.frame.append(this.draft.canvas);
  }

  draw(pictures: Placed[], place: Area, moving: boolean): void {
    const ratio = devicePixelRatio;
    const area = onPixels(place, ratio);
    if (JSON.stringify(area) !== JSON.stringify(this.area)) {
      this.clear();
      this.area = area;
      Object.assign(this.frame.style, placed(area));
    }
    this.frame.toggleAttribute("data-moving", moving);
    if (moving && pictures[0]) {
      // What lies over the first picture waits until the camera rests.
      this.draft.show({ ...pictures[0], area, ratio });
      return;
    }
    this.draft.clear();
    const count = Math.ceil(area.height / STRIP_POINTS);
    const height = area.height / count;
    for (let at = 0; at < count; at++) {
      const part = onPixels({ ...area, y: area.y + at * height, height }, ratio);
      const strip = (this.strips[at] ??= new Strip());
      if (!strip.canvas.parentNode) this.frame.append(strip.canvas);
      strip.show({ pictures, area: part, ratio }, part.y - area.y);
    }
  }

  /** Safari frees a canvas's memory late, and has little. */
  clear(): void {
    this.draft.clear();
    for (const { canvas } of this.strips.splice(0)) {
      canvas.width = 0;
      canvas.remove();
    }
  }
}
