// A whole line of play as an answer.
import { optimalPlay, type Side } from "predict-the-winner";
import { sideOf } from "./answers";
import { marginsAlong } from "./line-margins";
import { show } from "./message";

/** The sides of one best line. */
export function bestLine(row: readonly number[]): Side[] {
  return optimalPlay(row).map(({ side }) => side);
}

/** A sentence on the first thing that keeps `line` from being a best line, unless it is one. */
export function flawInLine(row: readonly number[], line: unknown): string | undefined {
  if (!Array.isArray(line)) return `A line is an array of moves, and this is ${show(line)}.`;
  const nameOf = (move: number): string => `Move ${move + 1} of ${row.length}`;
  const sides: Side[] = [];
  while (sides.length < row.length) {
    const side = sideOf(line[sides.length]);
    if (side !== "left" && side !== "right") break;
    sides.push(side);
  }

  const margins = marginsAlong(row, sides);
  let [start, end] = [0, row.length];
  for (const [k, side] of sides.entries()) {
    const taken = BigInt(row[side === "left" ? start : end - 1]) - margins[k + 1];
    if (taken < margins[k]) {
      const position = show(row.slice(start, end));
      return `${nameOf(k)} is not a best one. On ${position}, "${side}" gives the mover a margin of ${taken}, and the other end ${margins[k]}.`;
    }
    if (side === "left") start++;
    else end--;
  }

  const played = sides.length;
  if (played < Math.min(line.length, row.length)) {
    return `${nameOf(played)} is ${show(line[played])}, which is neither "left" nor "right".`;
  }
  if (line.length === row.length) return undefined;
  return `The row needs ${row.length} ${row.length === 1 ? "move" : "moves"}, and the line has ${line.length}.`;
}
