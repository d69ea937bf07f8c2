// What every kind of layer is painted with. All of it is in pixels.

import type { Layer } from "#core";

export interface Pen {
  context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
  /** Where the picture's origin is. */
  x: number;
  y: number;
  /** The pixels in one of the picture's units. */
  scale: number;
  /** The pixels in a point. */
  ratio: number;
  clip: { left: number; top: number; right: number; bottom: number };
}

export type Brush = (pen: Pen) => void;

export const showsAt = (layer: Layer, scale: number): boolean =>
  scale >= layer.from_scale && scale < layer.to_scale;

export const numbersOf = ({ numbers }: Layer): Float32Array =>
  new Float32Array(numbers.buffer, numbers.byteOffset, numbers.length / 4);

/** Reads past the end as zero, which no well-formed layer does. */
export const at = (numbers: ArrayLike<number>, index: number): number => numbers[index] ?? 0;
