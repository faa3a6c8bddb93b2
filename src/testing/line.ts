// A whole line of play as an answer.
import { optimalPlay, type Side, solve } from "predict-the-winner";
import { RangeSolver } from "predict-the-winner/variants";
import { quietly } from "../errors";
import { sideOf } from "./answers";
import { show } from "./message";

/** The sides of one best line. */
export function bestLine(row: readonly number[]): Side[] {
  return optimalPlay(row).map(({ side }) => side);
}

/** A sentence on the first thing that keeps `line` from being a best line, unless it is one. */
export function flawInLine(row: readonly number[], line: unknown): string | undefined {
  if (!Array.isArray(line)) return `A line is an array of moves, and this is ${show(line)}.`;
  const marginOf = marginsOfSubRows(row);
  let [start, end] = [0, row.length];
  for (const [k, move] of line.slice(0, row.length).entries()) {
    const name = `Move ${k + 1} of ${row.length}`;
    const side = sideOf(move);
    if (side !== "left" && side !== "right") {
      return `${name} is ${show(move)}, which is neither "left" nor "right".`;
    }
    const ifLeft = BigInt(row[start]) - marginOf(start + 1, end);
    const ifRight = BigInt(row[end - 1]) - marginOf(start, end - 1);
    const [taken, other] = side === "left" ? [ifLeft, ifRight] : [ifRight, ifLeft];
    if (taken < other) {
      const position = show(row.slice(start, end));
      return `${name} is not a best one. On ${position}, "${side}" gives the mover a margin of ${taken}, and the other end ${other}.`;
    }
    if (side === "left") start++;
    else end--;
  }
  if (line.length === row.length) return undefined;
  return `The row needs ${row.length} ${row.length === 1 ? "move" : "moves"}, and the line has ${line.length}.`;
}

// Solving every position anew takes quadratic time.
// Only values too large for RangeSolver need that.
function marginsOfSubRows(row: readonly number[]): (start: number, end: number) => bigint {
  const ranges = quietly(() => new RangeSolver(row));
  const options = { bigint: true } as const;
  return (start, end) =>
    (ranges?.solve(start, end, options) ?? solve(row.slice(start, end), options)).margin;
}
