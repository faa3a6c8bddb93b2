// An end that is no less than its neighbour and the other end is a best move. A sorted row or a
// valley is played out by that rule alone, and then needs no memory for its residue.
import { WINDOW_VALUES } from "../../assembly/capacity";
import type { Backend, Held } from "../backend/interface";
import type { Slice } from "../input/row";
import { stage, stageFloats } from "../input/stage";
import { limits } from "../limits";
import { outcome } from "../outcome";
import type { Outcome } from "../types";
import { reduceRow } from "./reduce";

/** From this length on, a vain try at play from the ends costs a row little. */
export const SHORTEST_FROM_ENDS = 8192;

// Most rows stop at once, so each end is staged in steps that start small and follow its use.
const FIRST_STEP = 16;

/** The outcome of a row, or undefined if it is short or the rule does not last a step. */
export function solveFromEnds(backend: Backend, slice: Slice): Outcome<bigint> | undefined {
  const length = slice.end - slice.start;
  // A longer row has to meet the limit on its residue, whichever way it could be solved.
  const isWorthTrying = length >= SHORTEST_FROM_ENDS && length <= limits.residue;
  return isWorthTrying ? playFromEnds(backend, slice) : undefined;
}

function playFromEnds(backend: Backend, slice: Slice): Outcome<bigint> | undefined {
  let { start, end } = slice;
  let [leftStep, rightStep] = [FIRST_STEP, FIRST_STEP];
  // The totals of whoever moves next, and of the other player.
  let [mover, other] = [0n, 0n];

  while (leftStep + rightStep <= end - start) {
    const held = stageEnds(backend, { ...slice, start, end }, leftStep, rightStep);
    const { fromLeft, fromRight, totals, isStuck } = backend.playEnds(leftStep, rightStep, held);
    [mover, other] =
      (fromLeft + fromRight) % 2 === 0
        ? [mover + totals[0], other + totals[1]]
        : [other + totals[0], mover + totals[1]];
    start += fromLeft;
    end -= fromRight;
    if (isStuck) break;
    const most = Math.min(WINDOW_VALUES, end - start) >> 1;
    [leftStep, rightStep] = [fromLeft, fromRight].map((used) =>
      Math.max(Math.min(2 * (used + 1), most) & ~15, FIRST_STEP),
    );
  }

  const moves = slice.end - slice.start - (end - start);
  if (moves < FIRST_STEP) return undefined;
  const rest = reduceRow(backend, slice, start, end).outcome();
  const totals = [mover + BigInt(rest.first), other + BigInt(rest.second)];
  const [first, second] = moves % 2 === 0 ? totals : totals.reverse();
  return outcome(first - second, first, second);
}

// Puts a row's first and last values side by side. `left` is a multiple of 16, so that staging the
// first ones leaves the last ones alone.
function stageEnds(backend: Backend, slice: Slice, left: number, right: number): Held {
  const { values, start, end } = slice;
  const held = stage(backend, values, end - right, end);
  backend[held].copyWithin(left, 0, right);
  if (stage(backend, values, start, start + left) === held) return held;
  stageFloats(values, start, start + left, backend.floats, 0);
  stageFloats(values, end - right, end, backend.floats, left);
  return "floats";
}
