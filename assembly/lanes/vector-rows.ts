// The rows that share a vector in lanes.ts: two, four or eight, from byte `at` of ORDER on.
import { FIRSTS, MARGINS, rowLength, SECONDS } from "../memory";
import { rowIn } from "../order";
import { hasEightLanes, hasTwoLanes, highPair } from "../simd";

/** Each lane's length in every 16 bits of the lane, so that one comparison serves all types. */
export function lengthsOf<T>(at: usize): v128 {
  const first = fourLengths(at);
  if (hasTwoLanes<T>()) return v128.shuffle<i16>(first, first, 0, 0, 0, 0, 2, 2, 2, 2);
  return v128.or(first, i32x4.shl(hasEightLanes<T>() ? fourLengths(at + 16) : first, 16));
}

function fourLengths(at: usize): v128 {
  return i32x4(
    rowLength(rowIn(at, 0)),
    rowLength(rowIn(at, 1)),
    rowLength(rowIn(at, 2)),
    rowLength(rowIn(at, 3)),
  );
}

/** Stores the results of the vector's rows. */
export function setOutcomes<T>(at: usize, margins: v128, totals: v128): void {
  if (hasTwoLanes<T>()) return setTwoOutcomes(at, margins, totals);
  // Of eight rows, the first four have the low half of every 32 bits, and the others the high half.
  const unused = 32 - 8 * <i32>sizeof<T>();
  for (let shift = unused; shift >= 0; shift -= 16, at += 16) {
    const margin = i32x4.shr_s(i32x4.shl(margins, shift), unused);
    const total = i32x4.shr_s(i32x4.shl(totals, shift), unused);
    setTwoOutcomes(at, f64x2.convert_low_i32x4_s(margin), f64x2.convert_low_i32x4_s(total));
    setTwoOutcomes(at + 8, upperHalf(margin), upperHalf(total));
    if (!hasEightLanes<T>()) break;
  }
}

function setTwoOutcomes(at: usize, margins: v128, totals: v128): void {
  const a = rowIn(at, 0);
  const b = rowIn(at, 1);
  const firsts = f64x2.mul(f64x2.add(totals, margins), f64x2.splat(0.5));
  const seconds = f64x2.sub(totals, firsts);
  v128.store64_lane(a << 1, margins, 0, MARGINS);
  v128.store64_lane(b << 1, margins, 1, MARGINS);
  v128.store64_lane(a << 1, firsts, 0, FIRSTS);
  v128.store64_lane(b << 1, firsts, 1, FIRSTS);
  v128.store64_lane(a << 1, seconds, 0, SECONDS);
  v128.store64_lane(b << 1, seconds, 1, SECONDS);
}

function upperHalf(ints: v128): v128 {
  return f64x2.convert_low_i32x4_s(highPair(ints));
}
