// Rows that are won or lost by the least amount. On them, any error in a margin flips the winner.
import { solve } from "predict-the-winner";
import { type Bounds, clamp } from "./bounds";
import { type Random, skewed } from "./random";

const MOST_STEPS = 2000;
const MOST_VALUES_SOLVED = 2e7;
// A short row's search can end in a local minimum, and starting again costs little.
const MOST_STARTS = 6;
const LONGEST_RESTARTED = 24;

/** A row from `draw`, adjusted to have the margin `target` where that can be found. */
export function withMargin(
  target: number,
  draw: () => number[],
  random: Random,
  bounds: Bounds,
): number[] {
  for (let starts = 1; ; starts++) {
    const row = draw();
    // The first player of a row of even length never loses.
    const isHit = adjust(row, row.length % 2 === 0 ? Math.abs(target) : target, random, bounds);
    if (isHit || starts === MOST_STARTS || row.length > LONGEST_RESTARTED) return row;
  }
}

// Moves one value at a time, while that brings the margin no further from the target.
function adjust(row: number[], target: number, random: Random, bounds: Bounds): boolean {
  // Making bigints would take most of the time, and few rows need them.
  const bigint = row.length * Math.max(bounds.max, -bounds.min) > Number.MAX_SAFE_INTEGER;
  const miss = (): number => Math.abs(Number(solve(row, { bigint }).margin) - target);
  const steps = Math.min(12 * row.length, MOST_STEPS, MOST_VALUES_SOLVED / row.length);
  let best = miss();

  for (let step = 0; step < steps && best > 0; step++) {
    // The margin of a long row hangs on a few short stretches at its ends, and some long ones.
    const depth = skewed(random, 0, row.length - 1);
    const at = random(0, 1) === 0 ? depth : row.length - 1 - depth;
    const before = row[at];
    const direction = random(0, 1) === 0 ? -1 : 1;
    row[at] = clamp(before + direction * best, bounds);
    // The miss changes by 1 for each 1 that a value moves.
    // If it fell and then rose, it turned here.
    const turn = Math.floor((Math.abs(row[at] - before) + best - miss()) / 2);
    row[at] = clamp(before + direction * turn, bounds);
    const after = miss();
    if (after <= best) best = after;
    else row[at] = before;
  }
  return best === 0;
}
