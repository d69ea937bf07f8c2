// One surface's canvas.
//
// Painting is slow and moving a canvas is nearly free. So while the camera moves, the browser moves
// what is painted already, and a coarser draft is painted only when that no longer serves.

import type { Area, Placement } from "#core";
import { overlap, placed } from "../dom.ts";
import { difference } from "../paint/difference.ts";
import { pixelsOf, type Painting, type Setting } from "../paint/painting.ts";

/** What the canvas holds. */
interface Painted extends Setting {
  painting: Painting;
}

/** The fewest pixels to a point that a moving picture may be stretched to, as a share of the screen's. */
const COARSEST = 0.3;

const same = (a: object, b: object): boolean => JSON.stringify(a) === JSON.stringify(b);

function grown({ x, y, width, height }: Area, across: number, down = across): Area {
  return { x: x - across, y: y - down, width: width + 2 * across, height: height + 2 * down };
}

/** Where an area lies once the camera has gone from one placement to another. */
function carried(area: Area, from: Placement, to: Placement): Area {
  const zoom = to.scale / from.scale;
  const [x, y] = [to.x + (area.x - from.x) * zoom, to.y + (area.y - from.y) * zoom];
  return { x, y, width: area.width * zoom, height: area.height * zoom };
}

function onPixels(area: Area, ratio: number): Area {
  const { left, top, right, bottom } = pixelsOf(area, ratio);
  const [width, height] = [(right - left) / ratio, (bottom - top) / ratio];
  return { x: left / ratio, y: top / ratio, width, height };
}

/** The part of the window that a picture can paint in. Its outlines reach a little beyond it. */
function extent({ picture }: Painting, { x, y, scale }: Placement): Area {
  return grown({ x, y, width: picture.width * scale, height: picture.height * scale }, scale / 5);
}

export class Pane {
  /** It clips the canvas to the surface's area. */
  readonly frame = document.createElement("div");
  private readonly canvas = this.frame.appendChild(document.createElement("canvas"));
  private painted: Painted | undefined;
  private window: Area | undefined;

  constructor() {
    // Chrome drops a canvas's pixels when a phone is short of memory.
    this.canvas.addEventListener("contextrestored", () => this.painted && this.paint(this.painted));
  }

  draw(painting: Painting, area: Area, placement: Placement, moving: boolean): void {
    const ratio = devicePixelRatio;
    const window = onPixels(area, ratio);
    if (!same(window, this.window ?? {})) Object.assign(this.frame.style, placed(window));
    this.window = window;
    if (!moving) this.sharpen({ painting, area: window, placement, ratio });
    else if (!this.serves(painting, window, placement)) this.draft(painting, window, placement);
    if (!this.painted) return;

    const { x, y } = carried(this.painted.area, this.painted.placement, placement);
    const zoom = placement.scale / this.painted.placement.scale;
    const transform = `translate(${x - window.x}px, ${y - window.y}px) scale(${zoom})`;
    this.canvas.style.transform = moving ? transform : "";
  }

  /** Safari frees a canvas's memory late, and has little. */
  release(): void {
    this.frame.remove();
    this.canvas.width = 0;
  }

  private sharpen(wanted: Painted): void {
    const [was, { painting, area, placement, ratio }] = [this.painted, wanted];
    if (!was || !same([was.area, was.placement, was.ratio], [area, placement, ratio])) {
      this.paint(wanted);
    } else if (was.painting !== painting) {
      const changed = difference(was.painting.picture, painting.picture, placement);
      const part = changed && overlap(changed, area);
      if (part) this.paint(wanted, part);
      this.painted = wanted;
    }
  }

  /** Whether what is painted is the right picture, fills the window, and is fine enough. */
  private serves(painting: Painting, window: Area, placement: Placement): boolean {
    if (this.painted?.painting !== painting) return false;
    const { area, placement: from, ratio } = this.painted;
    const held = grown(carried(area, from, placement), placement.scale / 5 + 1);
    const needed = overlap(window, extent(painting, placement));
    const covered = needed && overlap(needed, held);
    const missing = needed ? needed.width + needed.height : 0;
    const fineness = (ratio * from.scale) / placement.scale;
    const fills = missing - (covered ? covered.width + covered.height : 0) < 0.01;
    return fills && fineness >= Math.max(0.7, COARSEST * devicePixelRatio);
  }

  /** It reaches half a window beyond each edge, in about as many pixels as the window has. */
  private draft(painting: Painting, window: Area, placement: Placement): void {
    const around = grown(window, window.width / 2, window.height / 2);
    const area = overlap(around, extent(painting, placement)) ?? window;
    const share = (window.width * window.height) / (area.width * area.height);
    const ratio = Math.max(1, devicePixelRatio * Math.sqrt(Math.min(1, share)));
    this.paint({ painting, area: onPixels(area, ratio), placement, ratio });
  }

  private paint(wanted: Painted, part = wanted.area): void {
    const { canvas } = this;
    const { painting, area, placement, ratio } = wanted;
    const [width, height] = [Math.round(area.width * ratio), Math.round(area.height * ratio)];
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    Object.assign(canvas.style, { width: `${area.width}px`, height: `${area.height}px` });
    this.painted = wanted;
    const context = canvas.getContext("2d");
    if (!context) return;
    // The canvas's first pixel is the area's.
    painting.paint(context, {
      area: { ...part, x: part.x - area.x, y: part.y - area.y },
      placement: { ...placement, x: placement.x - area.x, y: placement.y - area.y },
      ratio,
    });
  }
}
