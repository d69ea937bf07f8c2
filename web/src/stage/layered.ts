// Pictures that are painted together, one over another.

import type { Area, Placement } from "#core";
import { pixelsOf, type Painting } from "../paint/painting.ts";
import type { Pen } from "../paint/pen.ts";

export interface Placed {
  painting: Painting;
  placement: Placement;
}

export interface Layered {
  /** From the back to the front. */
  pictures: Placed[];
  /** The part of the window that is painted, on whole pixels. */
  area: Area;
  /** The pixels in a point. */
  ratio: number;
}

export function onPixels(area: Area, ratio: number): Area {
  const { left, top, right, bottom } = pixelsOf(area, ratio);
  const [width, height] = [(right - left) / ratio, (bottom - top) / ratio];
  return { x: left / ratio, y: top / ratio, width, height };
}

/** Makes the canvas as large as the area, and paints all of it. */
export function paintOn(context: Pen["context"], { pictures, area, ratio }: Layered): void {
  const { left, top, right, bottom } = pixelsOf(area, ratio);
  const [width, height] = [Math.max(1, right - left), Math.max(1, bottom - top)];
  const { canvas } = context;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.setTransform(1, 0, 0, 1, -left, -top);
  context.clearRect(left, top, width, height);
  for (const { painting, placement } of pictures) {
    painting.paint(context, { area, placement, ratio });
  }
}
