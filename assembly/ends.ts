// Plays a row from its two staged ends. The twin of src/backend/js/ends.ts.
import { VALUES } from "./memory";
import { largestMagnitude } from "./survey";

/** How many values `playEnds` took from each side. */
export let takenLeft = 0;
export let takenRight = 0;
/** What it gave to whoever moves next, and to the other player. */
export let moverTotal: i64 = 0;
export let otherTotal: i64 = 0;

// No total reaches this, so each fits i64.
const TOTAL_BOUND: f64 = 9e18;

/** Returns whether it came to a position with no sure move, or found a value that is not safe. */
export function playEnds<S>(leftLength: i32, rightLength: i32): bool {
  const length = leftLength + rightLength;
  const largest = isFloat<S>() ? largestMagnitude<S>(VALUES, length) : 0;
  let isStuck = largest > f64.MAX_SAFE_INTEGER;
  let moves = isStuck ? 0 : <i32>min<f64>(length, TOTAL_BOUND / largest);
  // Positions count bytes, which spares the loop its shifts.
  const size = sizeof<S>();
  const seam = <usize>leftLength * size;
  const last = <usize>(length - 1) * size;
  let left: usize = 0;
  let right = last;
  let mover: i64 = 0;
  let other: i64 = 0;
  for (; moves > 0; moves--) {
    let value = load<S>(left, VALUES);
    const rightValue = load<S>(right, VALUES);
    if (value >= rightValue) {
      if (left + size == seam) break;
      if (value < load<S>(left + size, VALUES)) {
        isStuck = true;
        break;
      }
      left += size;
    } else {
      if (right == seam) break;
      value = rightValue;
      if (value < load<S>(right - size, VALUES)) {
        isStuck = true;
        break;
      }
      right -= size;
    }
    const total = mover + <i64>value;
    mover = other;
    other = total;
  }
  takenLeft = <i32>(left / size);
  takenRight = <i32>((last - right) / size);
  moverTotal = mover;
  otherTotal = other;
  return isStuck;
}
