// The board's digits. Setting text is slow, so each style's nine are set once and then stamped.

import type { Layer } from "#core";
import { fontOf, scratchCanvas } from "./font.ts";
import { at, type Brush } from "./pen.ts";

/** The digits 1 to 9 side by side, each in the middle of a box of even width and height. */
interface Stamps {
  image: ImageBitmap;
  width: number;
  height: number;
}

const KEPT = 96;
/** The least recently used comes first. */
const kept = new Map<string, Stamps>();

function setStamps(weight: number, colour: string, size: number): Stamps {
  const font = fontOf(weight);
  const [width, height] = [2 * Math.ceil(size * 0.36 + 1), 2 * Math.ceil(size * 0.42 + 1)];
  const context = scratchCanvas(9 * width, height);
  context.font = font.css(size);
  context.textAlign = "center";
  context.fillStyle = colour;
  const baseline = Math.round((height + font.digitHeight * size) / 2);
  for (let digit = 1; digit <= 9; digit++) {
    context.fillText(String(digit), (digit - 0.5) * width, baseline);
  }
  return { image: context.canvas.transferToImageBitmap(), width, height };
}

function stampsOf(weight: number, colour: string, size: number): Stamps {
  const key = `${weight} ${colour} ${size}`;
  const stamps = kept.get(key) ?? setStamps(weight, colour, size);
  kept.delete(key);
  kept.set(key, stamps);
  for (const [oldest, { image }] of kept) {
    if (kept.size <= KEPT) break;
    image.close();
    kept.delete(oldest);
  }
  return stamps;
}

export function glyphBrush(layer: Layer, numbers: Float32Array, colour: string): Brush {
  return ({ context, x, y, scale, clip }) => {
    const { image, width, height } = stampsOf(layer.weight, colour, layer.size * scale);
    for (let index = 0; index < layer.text.length; index++) {
      const left = Math.round(x + scale * at(numbers, 2 * index) - width / 2);
      const top = Math.round(y + scale * at(numbers, 2 * index + 1) - height / 2);
      if (left > clip.right || left + width < clip.left) continue;
      if (top > clip.bottom || top + height < clip.top) continue;
      const from = (layer.text.charCodeAt(index) - 49) * width;
      context.drawImage(image, from, 0, width, height, left, top, width, height);
    }
  };
}
