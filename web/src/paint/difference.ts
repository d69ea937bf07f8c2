// Where two pictures differ, so that a note, a pressed key or the clock repaints nothing else.

import type { Area, Layer, Picture, Placement } from "#core";
import { pointsOf } from "./path.ts";
import { at, numbersOf, showsAt } from "./pen.ts";

/** Room, in points, for a line that is moved onto whole pixels, and for its soft edge. */
const MARGIN = 2;

/** Some of a layer: the x and y of places that it paints at, or between. */
type Part = [layer: Layer, points: ArrayLike<number>];

type Pair = [number, number];

/** How many items two lists share at the front, and then at the back. */
function sharedEnds(a: number, b: number, match: (a: number, b: number) => boolean): Pair {
  const most = Math.min(a, b);
  let [front, back] = [0, 0];
  while (front < most && match(front, front)) front++;
  while (front + back < most && match(a - 1 - back, b - 1 - back)) back++;
  return [front, back];
}

const alike = (a: Layer, b: Layer): boolean =>
  a.kind === b.kind && a.colour === b.colour && a.size === b.size && a.weight === b.weight;

function same(a: Layer | undefined, b: Layer | undefined): boolean {
  if (!a || !b || !alike(a, b) || a.text !== b.text) return false;
  const [these, those] = [a.numbers, b.numbers];
  let index = 0;
  while (index < these.length && these[index] === those[index]) index++;
  return index === these.length && index === those.length;
}

function whole(layer: Layer): Part {
  const numbers = numbersOf(layer);
  if (layer.kind !== "text") return [layer, layer.kind === "glyphs" ? numbers : pointsOf(numbers)];
  const [x = 0, y = 0, width = 0, align = 0] = numbers;
  return [layer, [x - align * width, y, x + (1 - align) * width, y]];
}

function changedParts(a: Layer, b: Layer): Part[] {
  if (same(a, b)) return [];
  if (a.kind !== "glyphs" || !alike(a, b)) return [whole(a), whole(b)];
  const [p, q] = [numbersOf(a), numbersOf(b)];
  const match = (i: number, j: number): boolean =>
    a.text[i] === b.text[j] && p[2 * i] === q[2 * j] && p[2 * i + 1] === q[2 * j + 1];
  const [front, back] = sharedEnds(a.text.length, b.text.length, match);
  return [p, q].map((points) => [a, points.subarray(2 * front, points.length - 2 * back)]);
}

function reach([layer, points]: Part, { x, y, scale }: Placement): Area[] {
  if (points.length === 0) return [];
  const by = MARGIN + layer.size * (layer.kind === "stroke" ? 1 : scale);
  const span = (first: number, origin: number): Pair => {
    let [least, most] = [Infinity, -Infinity];
    for (let index = first; index < points.length; index += 2) {
      least = Math.min(least, at(points, index));
      most = Math.max(most, at(points, index));
    }
    return [origin + least * scale - by, (most - least) * scale + 2 * by];
  };
  const [[left, width], [top, height]] = [span(0, x), span(1, y)];
  return [{ x: left, y: top, width, height }];
}

/** With no earlier picture, it is everywhere that this one paints. */
export function difference(was: Picture | undefined, is: Picture, placement: Placement): Area[] {
  const shown = (layers: Layer[] = []): Layer[] =>
    layers.filter((layer) => showsAt(layer, placement.scale));
  const [a, b] = [shown(was?.layers), shown(is.layers)];
  const [front, back] = sharedEnds(a.length, b.length, (i, j) => same(a[i], b[j]));
  const middle = (layers: Layer[]): Layer[] => layers.slice(front, layers.length - back);
  const parts =
    a.length === b.length
      ? middle(a).flatMap((layer, index) => changedParts(layer, b[front + index] ?? layer))
      : [...middle(a), ...middle(b)].map(whole);
  return parts.flatMap((part) => reach(part, placement));
}
