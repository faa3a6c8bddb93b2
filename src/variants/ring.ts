import type { Options, Outcome, Row } from "predict-the-winner";
import { nextDiagonal } from "../backend/js/iterative";
import { coded } from "../errors";
import { readOptions } from "../input/options";
import { wholeRow } from "../input/row";
import { convertOutcome, outcomeOfTotal } from "../outcome";
import { SubRows } from "./sub-rows";
import { copyRow } from "./values";

// Up to this length, the textbook table is quicker than building the groups.
const LONGEST_BY_TABLE = 100;
// Allocating would take longer than solving a short ring.
const diagonal = new Float64Array(LONGEST_BY_TABLE + 1);
let spare: Float64Array | undefined;

/** How a ring ends under best play. */
export interface RingOutcome<T extends number | bigint = number> extends Outcome<T> {
  /** The position of a best opening: the first, if there are several. */
  index: number;
}

/**
 * Solves a ring, in which the first move takes any value, and the rest is a row.
 * @example solveRing([1, 5, 233, 7]); // { winner: "first", margin: 230, first: 238, second: 8, index: 2 }
 */
export function solveRing(ring: Row, options?: Options<false>): RingOutcome;
export function solveRing(ring: Row, options: Options<true>): RingOutcome<bigint>;
export function solveRing(ring: Row, options?: Options): RingOutcome<number | bigint>;
export function solveRing(ring: Row, options?: Options): RingOutcome<number | bigint> {
  const { bigint } = readOptions(options);
  const slice = wholeRow(ring);
  const length = slice.end;
  if (length === 0) throw coded(RangeError, "ERR_EMPTY_ROW", "An empty ring has no move.");

  const isShort = length <= LONGEST_BY_TABLE;
  // A getter in the ring may solve another, which then gets an array of its own.
  const twice = isShort
    ? (spare ?? new Float64Array(2 * LONGEST_BY_TABLE))
    : new Float64Array(2 * length);
  if (isShort) spare = undefined;
  copyRow(slice, twice, "solveRing");
  if (isShort) spare = twice;
  for (let at = 0; at < length; at++) twice[length + at] = twice[at];

  const rests = isShort ? restsByTable(twice, length) : restsByGroups(twice, length);
  let best = -Infinity;
  let index = 0;
  let total = 0;
  for (let at = 0; at < length; at++) {
    // Adding 0 turns -0 into 0.
    const found = twice[at] - rests[at + 1] + 0;
    if (found > best) {
      best = found;
      index = at;
    }
    total += twice[at];
  }
  const { winner, margin, first, second } = convertOutcome(outcomeOfTotal(best, total), bigint);
  return { winner, margin, first, second, index };
}

// Entry i, from 1 to `length`, is the margin of the row that starts there and lacks one value.
function restsByTable(twice: Float64Array, length: number): Float64Array {
  for (let at = 0; at <= length; at++) diagonal[at] = length === 1 ? 0 : twice[at];
  for (let span = 1; span < length - 1; span++) {
    nextDiagonal(twice, diagonal, span, length);
    diagonal[length] = diagonal[0];
  }
  return diagonal;
}

// The same in close to linear time.
function restsByGroups(twice: Float64Array, length: number): Float64Array {
  const marginOf = remembering(new SubRows(twice), twice.length);
  const rests = new Float64Array(length + 1);
  for (let start = 1; start <= length; start++) rests[start] = marginOf(start, start + length - 1);
  return rests;
}

// Play from neighbouring openings soon reaches the same position. So for each left end, this keeps
// the last right end that play met it with, and the margin there.
function remembering(subRows: SubRows, length: number): (start: number, end: number) => number {
  const ends = new Int32Array(length);
  const margins = new Float64Array(length);
  // The left ends that the current play has met, and the signs of their movers.
  const starts = new Int32Array(length);
  const signs = new Int8Array(length);
  let met = 0;

  function known(start: number, end: number, lead: number, sign: number): number {
    if (ends[start] === end) return margins[start];
    ends[start] = end;
    // The lead stands in for the margin until the play has ended.
    margins[start] = lead;
    starts[met] = start;
    signs[met++] = sign;
    return NaN;
  }

  return (start, end) => {
    met = 0;
    const margin = subRows.margin(start, end, known);
    for (let k = 0; k < met; k++) margins[starts[k]] = signs[k] * (margin - margins[starts[k]]);
    return margin;
  };
}
