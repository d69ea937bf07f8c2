// Fills and strokes.

import type { Layer } from "#core";
import { at, type Brush, type Pen } from "./pen.ts";

const [MOVE, LINE, CURVE] = [0, 1, 2];

type Axis = (value: number) => number;
const same: Axis = (value) => value;

function trace(numbers: Float32Array, across: Axis, down: Axis): Path2D {
  const path = new Path2D();
  let index = 0;
  const x = (): number => across(at(numbers, index++));
  const y = (): number => down(at(numbers, index++));
  while (index < numbers.length) {
    const verb = numbers[index++];
    if (verb === MOVE) path.moveTo(x(), y());
    else if (verb === LINE) path.lineTo(x(), y());
    else if (verb === CURVE) path.bezierCurveTo(x(), y(), x(), y(), x(), y());
    else path.closePath();
  }
  return path;
}

/** Each x and y of a path. It lies among them. */
export function pointsOf(numbers: Float32Array): number[] {
  const points = [];
  for (let index = 0; index < numbers.length;) {
    const verb = numbers[index++];
    const end = index + (verb === CURVE ? 6 : verb === MOVE || verb === LINE ? 2 : 0);
    while (index < end) points.push(at(numbers, index++));
  }
  return points;
}

/** Whether a path runs only across and down, as the board's lines and cells do. */
function isSquare(numbers: Float32Array): boolean {
  let [x, y] = [0, 0];
  for (let index = 0; index < numbers.length;) {
    const verb = numbers[index++];
    if (verb === CURVE) return false;
    if (verb !== MOVE && verb !== LINE) continue;
    const [toX, toY] = [at(numbers, index++), at(numbers, index++)];
    if (verb === LINE && toX !== x && toY !== y) return false;
    [x, y] = [toX, toY];
  }
  return true;
}

export function pathBrush(layer: Layer, numbers: Float32Array, colour: string): Brush {
  const stroked = layer.kind === "stroke";
  const square = isSquare(numbers);
  let free: Path2D | undefined;
  let snapped: { key: string; path: Path2D } | undefined;

  const draw = (context: CanvasRenderingContext2D, path: Path2D, width: number): void => {
    if (stroked) {
      context.strokeStyle = colour;
      context.lineWidth = width;
      context.stroke(path);
    } else {
      context.fillStyle = colour;
      context.fill(path);
    }
  };

  const drawOnPixels = ({ context, x, y, scale, ratio }: Pen): void => {
    const width = stroked ? Math.max(1, Math.round(layer.size * ratio)) : 0;
    const half = (width % 2) / 2;
    const key = [x, y, scale, ratio].join();
    if (snapped?.key !== key) {
      const from = (origin: number) => (value: number) =>
        Math.round(origin + scale * value - half) + half;
      snapped = { key, path: trace(numbers, from(x), from(y)) };
    }
    // A line that is thinner than a pixel is drawn fainter.
    context.globalAlpha = stroked ? Math.min(1, layer.size * ratio) : 1;
    draw(context, snapped.path, width);
    context.globalAlpha = 1;
  };

  return (pen) => {
    const { context, x, y, scale, ratio } = pen;
    if (square) {
      drawOnPixels(pen);
      return;
    }
    context.setTransform(scale, 0, 0, scale, x, y);
    draw(context, (free ??= trace(numbers, same, same)), (layer.size * ratio) / scale);
    context.resetTransform();
  };
}
