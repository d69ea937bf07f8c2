// Paints a picture from the core, preparing each layer when it first shows.

import type { Area, Layer, LayerKind, Picture, Placement } from "#core";
import { cssColour } from "../dom.ts";
import { difference } from "./difference.ts";
import { glyphBrush } from "./glyphs.ts";
import { pathBrush } from "./path.ts";
import { numbersOf, showsAt, type Brush, type Pen } from "./pen.ts";
import { textBrush } from "./text.ts";

export interface Setting {
  /** The points that the canvas shows. */
  area: Area;
  placement: Placement;
  /** The canvas's pixels in a point. */
  ratio: number;
}

const makers: Record<LayerKind, typeof pathBrush> = {
  fill: pathBrush,
  stroke: pathBrush,
  glyphs: glyphBrush,
  text: textBrush,
};

export function pixelsOf(area: Area, ratio: number): Pen["clip"] {
  return {
    left: Math.round(area.x * ratio),
    top: Math.round(area.y * ratio),
    right: Math.round((area.x + area.width) * ratio),
    bottom: Math.round((area.y + area.height) * ratio),
  };
}

export class Painting {
  private readonly brushes = new Map<Layer, Brush>();

  /** The last answer of `changesSince`, which each strip of a surface asks for. */
  private changes: { since: Picture | undefined; placement: Placement; areas: Area[] } | undefined;

  constructor(readonly picture: Picture) {}

  changesSince(since: Picture | undefined, placement: Placement): Area[] {
    if (!this.changes || this.changes.since !== since || this.changes.placement !== placement) {
      this.changes = { since, placement, areas: difference(since, this.picture, placement) };
    }
    return this.changes.areas;
  }

  /** What lies outside the area may be painted too, so the canvas should end where it does. */
  paint(context: Pen["context"], { area, placement, ratio }: Setting): void {
    const clip = pixelsOf(area, ratio);
    const { x, y, scale } = placement;
    const pen = { context, x: x * ratio, y: y * ratio, scale: scale * ratio, ratio, clip };
    context.lineCap = context.lineJoin = "round";
    context.imageSmoothingEnabled = false;
    for (const layer of this.picture.layers) {
      if (showsAt(layer, scale)) this.brush(layer)(pen);
    }
  }

  private brush(layer: Layer): Brush {
    const brush =
      this.brushes.get(layer) ??
      makers[layer.kind](layer, numbersOf(layer), cssColour(layer.colour));
    this.brushes.set(layer, brush);
    return brush;
  }
}
