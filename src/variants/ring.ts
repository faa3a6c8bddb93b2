import type { Options, Outcome, Row } from "predict-the-winner";
import { coded } from "../errors";
import { readOptions } from "../input/options";
import { convertOutcome, outcomeOfTotal } from "../outcome";
import { SubRows } from "./sub-rows";
import { copyOfRow } from "./values";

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
  const values = copyOfRow(ring, "solveRing");
  const { length } = values;
  if (length === 0) throw coded(RangeError, "ERR_EMPTY_ROW", "An empty ring has no move.");

  const twice = new Float64Array(2 * length);
  twice.set(values);
  twice.set(values, length);
  const marginOf = remembering(new SubRows(twice), twice.length);
  let margin = -Infinity;
  let index = 0;
  let total = 0;
  for (let at = 0; at < length; at++) {
    const found = values[at] - marginOf(at + 1, at + length) + 0;
    if (found > margin) [margin, index] = [found, at];
    total += values[at];
  }
  return { ...convertOutcome(outcomeOfTotal(margin, total), bigint), index };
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
