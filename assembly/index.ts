// What the module exports. src/backend/wasm/backend.ts is its only caller.
import { playStagedEnds } from "./ends";
import { get, set, trimRows, VALUES } from "./memory";
import { solveRows } from "./rows";
import { extendWall, scan } from "./scan";
import { largestMagnitude } from "./survey";

export { bitmask } from "./bitmask";
export { moverTotal, otherTotal, takenLeft, takenRight } from "./ends";
export { iterative } from "./iterative";
export { memo } from "./memo";
export { FIRSTS, MARGINS, OFFSETS, RESIDUE, SECONDS, VALUES } from "./memory";
export { scannedTotal } from "./scan";

/** Converts the window's first `length` values from i64 to f64, in place. */
export function int64sToFloats(length: i32): void {
  for (let k = 0; k < length; k++) set<f64>(VALUES, k, <f64>get<i64>(VALUES, k));
}

/** Solves `count` rows, less `left` and `right` values at their ends, and counts those declined. */
export function solve(count: i32, ints: bool, left: i32, right: i32): i32 {
  trimRows(left, right);
  return ints ? solveRows<i32>(count) : solveRows<f64>(count);
}

/** Reduces the window's first `length` values. Returns the residue's size, or -1 to decline. */
export function reduce(length: i32, ints: bool): i32 {
  // A window of 32-bit values cannot reach 2^53.
  if (ints) return scan<i32>(VALUES, length);
  return isExact(length) ? scan<f64>(VALUES, length) : -1;
}

/** Carries a wall through `length` values. Returns how many floors it wrote, or -1 to decline. */
export function wall(length: i32, ints: bool, step: i32, isFirst: bool): i32 {
  if (ints) return extendWall<i32>(VALUES, length, step, isFirst);
  return isExact(length) ? extendWall<f64>(VALUES, length, step, isFirst) : -1;
}

function isExact(length: i32): bool {
  return largestMagnitude<f64>(VALUES, length) * length <= f64.MAX_SAFE_INTEGER;
}

/** Plays the two ends of a row that are in the window. Returns whether it got stuck. */
export function peel(leftLength: i32, rightLength: i32, ints: bool): bool {
  return ints
    ? playStagedEnds<i32>(leftLength, rightLength)
    : playStagedEnds<f64>(leftLength, rightLength);
}
