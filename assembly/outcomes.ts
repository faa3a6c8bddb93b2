// The results of the window's rows: a margin and two totals each, or both first moves.
import { FIRSTS, IF_LEFT, IF_RIGHT, INDICES, MARGINS, ORDER, RowRef, SECONDS } from "./memory";
import { isReordered } from "./order";
import { hasEightLanes, hasTwoLanes, highPair } from "./simd";

/** Stores one row's outcome. total + margin is even and below 2^54, so it is exact. */
export function storeOutcome(row: RowRef, margin: f64, total: f64): void {
  const first = (total + margin) * 0.5;
  store<f64>(row << 1, margin, MARGINS);
  store<f64>(row << 1, first, FIRSTS);
  store<f64>(row << 1, total - first, SECONDS);
}

/** Stores the outcome in each lane, for the rows from byte `at` of ORDER on. */
export function storeOutcomes<T>(at: usize, margins: v128, totals: v128): void {
  // The second player has at most half of the values, so twice their total still fits T.
  const twice = v128.sub<T>(totals, margins);
  if (hasTwoLanes<T>()) {
    inline.always(storeTwo(at, margins, f64x2.mul(twice, f64x2.splat(0.5)), isReordered));
  } else if (hasEightLanes<T>()) {
    const seconds = i16x8.shr_s(twice, 1);
    inline.always(
      storeFour(
        at,
        i32x4.extend_low_i16x8_s(margins),
        i32x4.extend_low_i16x8_s(seconds),
        isReordered,
      ),
    );
    inline.always(
      storeFour(
        at + 16,
        i32x4.extend_high_i16x8_s(margins),
        i32x4.extend_high_i16x8_s(seconds),
        isReordered,
      ),
    );
  } else {
    inline.always(storeFour(at, margins, i32x4.shr_s(twice, 1), isReordered));
  }
}

/**
 * Stores four outcomes, given their margins and the second player's totals in 32-bit lanes. They
 * belong to the rows from `at` on or, if `isScattered`, to those from byte `at` of ORDER on.
 */
export function storeFour(at: usize, margins: v128, seconds: v128, isScattered: bool): void {
  inline.always(storeTwo(at, lowDoubles(margins), lowDoubles(seconds), isScattered));
  inline.always(
    storeTwo(at + 8, lowDoubles(highPair(margins)), lowDoubles(highPair(seconds)), isScattered),
  );
}

/** Stores the moves of four rows from `row` on, given the margin that each end leads to. */
export function storeFourMoves(row: RowRef, ifLeft: v128, ifRight: v128, lastIndex: i32): void {
  v128.store(row, v128.and(i32x4.gt_s(ifRight, ifLeft), i32x4.splat(lastIndex)), INDICES);
  v128.store(row << 1, lowDoubles(ifLeft), IF_LEFT);
  v128.store(row << 1, lowDoubles(highPair(ifLeft)), IF_LEFT + 16);
  v128.store(row << 1, lowDoubles(ifRight), IF_RIGHT);
  v128.store(row << 1, lowDoubles(highPair(ifRight)), IF_RIGHT + 16);
}

function lowDoubles(ints: v128): v128 {
  return f64x2.convert_low_i32x4_s(ints);
}

function storeTwo(at: usize, margins: v128, seconds: v128, isScattered: bool): void {
  const firsts = f64x2.add(margins, seconds);
  if (isScattered) {
    const a = load<RowRef>(at, ORDER) << 1;
    const b = load<RowRef>(at, ORDER + 4) << 1;
    v128.store64_lane(b, margins, 1, MARGINS);
    v128.store64_lane(b, firsts, 1, FIRSTS);
    v128.store64_lane(b, seconds, 1, SECONDS);
    v128.store64_lane(a, margins, 0, MARGINS);
    v128.store64_lane(a, firsts, 0, FIRSTS);
    v128.store64_lane(a, seconds, 0, SECONDS);
  } else {
    v128.store(at << 1, margins, MARGINS);
    v128.store(at << 1, firsts, FIRSTS);
    v128.store(at << 1, seconds, SECONDS);
  }
}
