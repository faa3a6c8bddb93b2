// Small values, such as cards and coins, eight rows to a vector.
// A window goes this way whole or not at all.
import { LONGEST_IN_I32, LONGEST_TOO_SHORT_FOR_I16 } from "./crossovers";
import { solveInLanes } from "./lanes";
import { padWithZeros, rowLength, SHORTS, valueCount } from "../memory";
import { areAlike, orderedRow } from "../order";
import { highPair } from "../simd";

/**
 * Copies `count` rows, which ORDER lists, to SHORTS. Returns whether 16-bit lanes suit
 * them: length × largest must fit. Unsigned values are given as those of a signed S.
 */
export function takeShorts<S>(values: usize, isUnsigned: bool, count: i32): bool {
  // The last row is the longest, unless it is too long anyway.
  const longest = rowLength(orderedRow(count - 1));
  if (longest > LONGEST_IN_I32) return false;
  if (longest <= LONGEST_TOO_SHORT_FOR_I16 && areAlike(count)) return false;
  const stop = padWithZeros<S>(values, valueCount(count));
  const byteMask = i16x8.splat(isUnsigned ? 0xff : -1);
  let least = i16x8.splat(0);
  let most = least;
  for (let to: usize = 0; values < stop; values += 16 * sizeof<S>(), to += 32) {
    const a = eightShorts<S>(values, byteMask);
    const b = eightShorts<S>(values + 8 * sizeof<S>(), byteMask);
    v128.store(to, a, SHORTS);
    v128.store(to, b, SHORTS + 16);
    least = i16x8.min_s(least, i16x8.min_s(a, b));
    most = i16x8.max_s(most, i16x8.max_s(a, b));
  }
  // An unsigned value that does not fit has turned negative.
  if (isUnsigned && v128.any_true(least)) return false;
  most = i16x8.max_u(most, i16x8.abs(least));
  most = i16x8.max_u(most, highPair(most));
  most = i16x8.max_u(most, i64x2.shr_u(most, 32));
  const largest = max<i32>(i16x8.extract_lane_u(most, 0), i16x8.extract_lane_u(most, 1));
  // Not "at most": a 32-bit value that does not fit has become the greatest that does.
  return longest * largest < i16.MAX_VALUE;
}

function eightShorts<S>(at: usize, byteMask: v128): v128 {
  if (sizeof<S>() == 1) return v128.and(v128.load8x8_s(at), byteMask);
  return sizeof<S>() == 2 ? v128.load(at) : i16x8.narrow_i32x4_s(v128.load(at), v128.load(at, 16));
}

/** Solves the rows that `takeShorts` accepted. */
export function solveShorts(count: i32): void {
  solveInLanes<i16>(false, 0, count, LONGEST_IN_I32);
}
