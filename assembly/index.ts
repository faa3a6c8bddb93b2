// What the module exports. src/backend/wasm/backend.ts is its only caller.
import { takeShorts } from "./lanes/shorts";
import { FLOATS, INTS, trimRows } from "./memory";
import { solveByMethod } from "./methods/rows";
import { areAlike, sortRows } from "./order";
import { solveRows } from "./rows";
import { playStagedEnds } from "./scan/ends";
import { extendWall, scan } from "./scan/scan";
import { fitsF64 } from "./survey";

export { convertInt64s, convertUint32s, narrowFloats } from "./convert";
export { lines } from "./lines";
export { moverTotal, otherTotal, takenLeft, takenRight } from "./scan/ends";
export { FIRSTS, FLOATS, INTS, MARGINS, OFFSETS, RESIDUE, SECONDS, SHORTS } from "./memory";
export { IF_LEFT, IF_RIGHT, INDICES, SIDES } from "./memory";
export { solveMoves } from "./moves";
export { scannedTotal } from "./scan/scan";

/** Takes the 8-bit or 16-bit values of `count` rows from FLOATS, if 16-bit lanes suit them. */
export function loadShorts(count: i32, bytes: i32, isUnsigned: bool): bool {
  trimRows(0, 0);
  sortRows(count, areAlike(count));
  if (bytes == 1) return takeShorts<i8>(FLOATS, isUnsigned, count);
  return takeShorts<i16>(FLOATS, isUnsigned, count);
}

/** Solves `count` rows, and counts those declined. */
export function solve(count: i32, held: i32): i32 {
  trimRows(0, 0);
  return solveRows(count, held);
}

/**
 * Solves `count` rows by a classic method, up to the first that it cannot take, and counts them.
 */
export function classic(count: i32, ints: bool, method: i32, longest: i32): i32 {
  trimRows(0, 0);
  return solveByMethod(method, count, ints, longest);
}

/** Reduces the window's first `length` values. Returns the residue's size, or -1 to decline. */
export function reduce(length: i32, ints: bool): i32 {
  // A window of 32-bit values cannot reach 2^53.
  if (ints) return scan<i32>(INTS, length);
  return fitsF64(length) ? scan<f64>(FLOATS, length) : -1;
}

/** Carries a wall through `length` values. Returns how many floors it wrote, or -1 to decline. */
export function wall(length: i32, ints: bool, step: i32, isFirst: bool): i32 {
  if (ints) return extendWall<i32>(INTS, length, step, isFirst);
  return fitsF64(length) ? extendWall<f64>(FLOATS, length, step, isFirst) : -1;
}

/** Plays the two ends of a row that are in the window. Returns whether it got stuck. */
export function playEnds(leftLength: i32, rightLength: i32, ints: bool): bool {
  return ints
    ? playStagedEnds<i32>(leftLength, rightLength)
    : playStagedEnds<f64>(leftLength, rightLength);
}
