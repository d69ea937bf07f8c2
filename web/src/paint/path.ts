// Fills and strokes.

import type { Layer } from "#core";
import { at, type Brush } from "./pen.ts";

const [MOVE, LINE, CURVE] = [0, 1, 2];
const MANY_LINES = 5;

type Axis = (value: number) => number;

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

type Point = [x: number, y: number];

/** A path's figures, if it runs only across and down, as the board's lines and cells do. */
function squareFigures(numbers: Float32Array): Point[][] | undefined {
  const figures: Point[][] = [];
  let figure: Point[] = [];
  for (let index = 0; index < numbers.length;) {
    const verb = numbers[index++];
    if (verb === CURVE) return undefined;
    if (verb === MOVE) figures.push((figure = []));
    const closes = verb !== MOVE && verb !== LINE;
    const to = closes ? figure[0] : ([at(numbers, index++), at(numbers, index++)] as Point);
    const from = figure.at(-1);
    if (from && to && from[0] !== to[0] && from[1] !== to[1]) return undefined;
    if (to) figure.push(to);
  }
  return figures;
}

/** The opposite corners of a figure that is a rectangle and no hole, as the core draws those. */
function corners([a, b, c, ...others]: Point[]): [Point, Point] | undefined {
  const clockwise = a && b && c && b[0] > a[0] && c[1] > b[1];
  return clockwise && others.length === 2 ? [a, c] : undefined;
}

/** What paints the same as the figures, as boxes between two points. Those are far quicker to fill. */
function boxesOf(figures: Point[][], stroked: boolean): [Point, Point][] | undefined {
  const boxes = figures.flatMap((figure) =>
    stroked
      ? figure.slice(1).map((to, at): [Point, Point] => [figure[at] ?? to, to])
      : [corners(figure)],
  );
  return boxes.every((box) => box !== undefined) ? boxes : undefined;
}

export function pathBrush(layer: Layer, numbers: Float32Array, colour: string): Brush {
  const stroked = layer.kind === "stroke";
  const figures = squareFigures(numbers);
  // Boxes that overlap would show through a clear colour, and an icon's line needs its round ends.
  const plain = layer.colour >>> 24 === 255 && (!stroked || (figures?.length ?? 0) >= MANY_LINES);
  const boxes = figures && plain ? boxesOf(figures, stroked) : undefined;

  let traced: { key: string; path: Path2D } | undefined;

  return ({ context, x, y, scale, ratio, clip }) => {
    const exact = layer.size * ratio;
    const width = !stroked ? 0 : figures ? Math.max(1, Math.round(exact)) : exact;
    const half = (width % 2) / 2;
    const from = (origin: number): Axis =>
      figures
        ? (value) => Math.round(origin + scale * value - half) + half
        : (value) => origin + scale * value;
    const [across, down] = [from(x), from(y)];
    context.fillStyle = context.strokeStyle = colour;
    context.lineWidth = width;
    // A line that is thinner than a pixel is drawn fainter.
    context.globalAlpha = stroked && figures ? Math.min(1, exact) : 1;
    if (boxes) {
      for (const [a, b] of boxes) {
        const [left, top] = [across(Math.min(a[0], b[0])), down(Math.min(a[1], b[1]))];
        const [right, bottom] = [across(Math.max(a[0], b[0])), down(Math.max(a[1], b[1]))];
        if (top - width > clip.bottom || bottom + width < clip.top) continue;
        context.fillRect(
          left - width / 2,
          top - width / 2,
          right - left + width,
          bottom - top + width,
        );
      }
    } else {
      const key = [x, y, scale, ratio].join();
      if (traced?.key !== key) traced = { key, path: trace(numbers, across, down) };
      if (stroked) context.stroke(traced.path);
      else context.fill(traced.path);
    }
    context.globalAlpha = 1;
  };
}
