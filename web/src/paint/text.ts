// One line of text.

import type { Layer } from "#core";
import { fontOf } from "./font.ts";
import { at, type Brush } from "./pen.ts";

export function textBrush(layer: Layer, numbers: Float32Array, colour: string): Brush {
  const font = fontOf(layer.weight);
  const length = font.width(layer.text);
  const size = Math.min(layer.size, at(numbers, 2) / length);
  const left = at(numbers, 0) - at(numbers, 3) * length * size;
  const baseline = at(numbers, 1) + (font.capHeight * size) / 2;

  return ({ context, x, y, scale, clip }) => {
    const [top, bottom] = [y + (baseline - 2 * size) * scale, y + (baseline + size) * scale];
    if (top > clip.bottom || bottom < clip.top) return;
    context.font = font.css(size * scale);
    context.fillStyle = colour;
    context.fillText(layer.text, x + left * scale, y + baseline * scale);
  };
}
