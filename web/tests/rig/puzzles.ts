// Puzzles for tests, from the `samurai` command, which is the same core compiled natively.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { Cell } from "./player.ts";

const COMMAND =
  process.env.SAMURAI ?? fileURLToPath(new URL("../../../target/debug/samurai", import.meta.url));

/** `words` are split at spaces, and `more` are not. */
export function samurai(words: string, ...more: string[]): string {
  return execFileSync(COMMAND, [...words.split(" "), ...more], { encoding: "utf8" }).trim();
}

/** From generator 1 unless another is named, so that a new generator changes no test. */
export class Puzzle {
  readonly code: string;
  readonly givens: string;
  readonly solution: string;

  constructor(options: string, generator = 1) {
    const made = samurai(`generate ${options} --generator ${generator} --format json`);
    ({
      code: this.code,
      puzzle: this.givens,
      solution: this.solution,
    } = JSON.parse(made) as Record<"code" | "puzzle" | "solution", string>);
  }

  /** The empty cells, in reading order. */
  get blanks(): Cell[] {
    const cells = Array.from({ length: 441 }, (_, at): Cell => [Math.floor(at / 21), at % 21]);
    return cells.filter((cell) => digitAt(this.givens, cell) !== this.answer(cell));
  }

  /** The first empty cell from this one, within the box that this one is the top left corner of. */
  blankInBox([top, left]: Cell): Cell {
    const inside = (at: number, from: number) => at >= from && at < from + 3;
    const found = this.blanks.find(([row, column]) => inside(row, top) && inside(column, left));
    if (!found) throw new Error(`the box at ${top}, ${left} is full`);
    return found;
  }

  answer(cell: Cell): string {
    return digitAt(this.solution, cell);
  }

  /** The solution, less these cells. */
  allBut(...cells: Cell[]): string {
    const open = cells.map(([row, column]) => row * 21 + column);
    return this.solution.replace(/./g, (digit, at: number) => (open.includes(at) ? "." : digit));
  }
}

export const digitAt = (line: string, [row, column]: Cell): string =>
  line.charAt(row * 21 + column);

export const easy = new Puzzle("--level easy --seed 1");
