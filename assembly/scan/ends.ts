// Plays a row from its ends. The twin of src/backend/js/ends.ts.
import { windowOf } from "../memory";
import { largestMagnitude } from "../survey";

/** How many values `makeSureMoves` took from each side. */
export let takenLeft = 0;
export let takenRight = 0;
/** What it gave to whoever moves next, and to the other player. */
export let moverTotal: i64 = 0;
export let otherTotal: i64 = 0;

// No total reaches this, so each fits i64.
const TOTAL_BOUND: f64 = 9e18;

/**
 * Plays the first and the last values of a row, which lie side by side in the window.
 * Returns whether it came to a position with no sure move, or found a value that is not safe.
 */
export function playStagedEnds<S>(leftLength: i32, rightLength: i32): bool {
  const row = windowOf<S>();
  const length = leftLength + rightLength;
  const largest = isFloat<S>() ? largestMagnitude<S>(row, length) : 0;
  const isUnsafe = largest > f64.MAX_SAFE_INTEGER;
  const moves = isUnsafe ? 0 : <i32>min<f64>(length, TOTAL_BOUND / largest);
  return makeSureMoves<S>(row, length, row + <usize>leftLength * sizeof<S>(), moves) || isUnsafe;
}

/** Makes up to `moves` sure moves, none across the address `seam`. Returns whether it got stuck. */
export function makeSureMoves<S>(row: usize, length: i32, seam: usize, moves: i32): bool {
  const size = sizeof<S>();
  const last = row + <usize>(length - 1) * size;
  let isStuck = false;
  let left = row;
  let right = last;
  moverTotal = otherTotal = 0;
  if (isInteger<S>()) {
    // The last value at each side of a seam has no known neighbour.
    const isLeft = load<i32>(left) >= load<i32>(right);
    const side = (<i32>(isLeft ? seam - left : right + size - seam)) >> 2;
    const taken = takeSlope(
      isLeft ? left : right,
      load<i32>(isLeft ? right : left),
      isLeft ? 1 : -1,
      seam ? min(moves, side - 1) : moves,
    );
    if (isLeft) left += <usize>taken * size;
    else right -= <usize>taken * size;
    moves -= taken;
  }
  let mover = moverTotal;
  let other = otherTotal;
  for (; moves > 0; moves--) {
    let value = load<S>(left);
    const rightValue = load<S>(right);
    if (value >= rightValue) {
      if (left + size == seam) break;
      if (value < load<S>(left + size)) {
        isStuck = true;
        break;
      }
      left += size;
    } else {
      if (right == seam) break;
      value = rightValue;
      if (value < load<S>(right - size)) {
        isStuck = true;
        break;
      }
      right -= size;
    }
    const total = mover + <i64>value;
    mover = other;
    other = total;
  }
  takenLeft = <i32>((left - row) / size);
  takenRight = <i32>((last - right) / size);
  moverTotal = mover;
  otherTotal = other;
  return isStuck;
}

// Takes four values at a time from one end of a row of i32, for as long as they fall inward and are
// no less than the other end. Sets the totals, and returns how many it took, up to `most`.
function takeSlope(end: usize, otherEnd: i32, step: i32, most: i32): i32 {
  const floor = i32x4.splat(otherEnd);
  let at = step > 0 ? end : end - 12;
  let sums = i64x2.splat(0);
  let taken = 0;
  for (; taken + 4 <= most; taken += 4, at += 16 * step) {
    const values = v128.load(at);
    if (v128.any_true(i32x4.lt_s(values, i32x4.max_s(v128.load(at + 4 * step), floor)))) break;
    const pairs = i64x2.add(i64x2.extend_low_i32x4_s(values), i64x2.extend_high_i32x4_s(values));
    sums = i64x2.add(sums, pairs);
  }
  const even = i64x2.extract_lane(sums, 0);
  const odd = i64x2.extract_lane(sums, 1);
  moverTotal = step > 0 ? even : odd;
  otherTotal = step > 0 ? odd : even;
  return taken;
}
