// A pane while the camera moves. Painting is slow and moving what is painted is nearly free, so it
// is painted once, larger and coarser than the window, and again only when that no longer serves.

import type { Area, Placement } from "#core";
import { overlap } from "../dom.ts";
import { scratchCanvas } from "../paint/font.ts";
import type { Painting } from "../paint/painting.ts";
import { onPixels, paintOn, type Layered, type Placed } from "./layered.ts";

/** The fewest pixels to a point that it may be stretched to, as a share of the screen's. */
const COARSEST = 0.3;

function grown({ x, y, width, height }: Area, across: number, down = across): Area {
  return { x: x - across, y: y - down, width: width + 2 * across, height: height + 2 * down };
}

/** Where an area lies once the camera has gone from one placement to another. */
function carried(area: Area, from: Placement, to: Placement): Area {
  const zoom = to.scale / from.scale;
  const [x, y] = [to.x + (area.x - from.x) * zoom, to.y + (area.y - from.y) * zoom];
  return { x, y, width: area.width * zoom, height: area.height * zoom };
}

/** The part of the window that a picture can paint in. Its outlines reach a little beyond it. */
function extent({ picture }: Painting, { x, y, scale }: Placement): Area {
  return grown({ x, y, width: picture.width * scale, height: picture.height * scale }, scale / 5);
}

const span = (area?: Area): number => (area ? area.width + area.height : 0);

/** A picture, and the part of the window that is painted. */
type Setting = Placed & Omit<Layered, "pictures">;

/** Whether a draft is of the right picture, fills the window, and is fine enough. */
function serves(draft: Setting, { painting, placement, area, ratio }: Setting): boolean {
  const held = grown(carried(draft.area, draft.placement, placement), placement.scale / 5 + 1);
  const needed = overlap(area, extent(painting, placement));
  const fills = span(needed) - span(needed && overlap(needed, held)) < 0.01;
  const fineness = (draft.ratio * draft.placement.scale) / placement.scale;
  return draft.painting === painting && fills && fineness >= Math.max(0.7, COARSEST * ratio);
}

/** It reaches half a window beyond each edge, in no more pixels than the window has. */
function draftFor({ painting, placement, area: window, ratio: sharp }: Setting): Setting {
  const beyond = grown(window, window.width / 2, window.height / 2);
  const area = overlap(beyond, extent(painting, placement)) ?? window;
  const share = Math.min(1, (window.width * window.height) / (area.width * area.height));
  const ratio = Math.max(1, sharp * Math.sqrt(share));
  return { painting, placement, area: onPixels(area, ratio), ratio };
}

export class Draft {
  readonly canvas = Object.assign(document.createElement("canvas"), {
    className: "draft",
    width: 0,
  });
  private painted: Setting | undefined;

  show(wanted: Setting): void {
    if (!this.painted || !serves(this.painted, wanted)) this.painted = this.paint(draftFor(wanted));
    const { area, placement } = this.painted;
    const { x, y, width } = carried(area, placement, wanted.placement);
    const shift = `${x - wanted.area.x}px, ${y - wanted.area.y}px`;
    this.canvas.style.transform = `translate(${shift}) scale(${width / area.width})`;
  }

  /** Gives its memory back. */
  clear(): void {
    if (this.painted) this.canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(null);
    this.painted = undefined;
  }

  /** With no GPU, Chrome copies a 2D canvas in every frame, changed or not, but a bitmap only once. */
  private paint(draft: Setting): Setting {
    const { area, ratio } = draft;
    const easel = scratchCanvas(1, 1);
    paintOn(easel, { pictures: [draft], area, ratio });
    const bitmap = easel.canvas.transferToImageBitmap();
    easel.canvas.width = 0;
    Object.assign(this.canvas, { width: bitmap.width, height: bitmap.height });
    Object.assign(this.canvas.style, { width: `${area.width}px`, height: `${area.height}px` });
    this.canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(bitmap);
    return draft;
  }
}
