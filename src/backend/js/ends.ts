import type { PlayedEnds } from "../interface";

/** Plays a row from its two ends, which lie side by side in `ends`. */
export function playEnds(ends: Float64Array, leftLength: number, rightLength: number): PlayedEnds {
  // Totals move to bigints at twice this, so they stay safe.
  const largest = 2 ** 51;
  const last = leftLength + rightLength - 1;
  let left = 0;
  let right = last;
  // -0 is a double. Totals that began as integers would overflow the engine's code for this loop.
  let mover = -0;
  let other = -0;
  let leftValue = ends[left];
  let rightValue = ends[right];
  let isStuck = false;
  while (left < leftLength - 1 && right > leftLength && Math.abs(other) <= 2 * largest) {
    const isLeft = leftValue >= rightValue;
    const value = isLeft ? leftValue : rightValue;
    const neighbour = ends[(isLeft ? left + 1 : right - 1) | 0];
    // An invalid value is left for the general path to report.
    if (!(value >= neighbour && Math.abs(value) <= largest && Math.floor(value) === value)) {
      isStuck = true;
      break;
    }
    if (isLeft) {
      left = (left + 1) | 0;
      leftValue = neighbour;
    } else {
      right = (right - 1) | 0;
      rightValue = neighbour;
    }
    const total = mover + value;
    mover = other;
    other = total;
  }
  const totals = [BigInt(mover), BigInt(other)] as const;
  return { fromLeft: left, fromRight: last - right, totals, isStuck };
}
