// Fusion itself, for whatever the kernels decline. No loop sees both numbers and bigints:
// one that served both types would be several times slower for both.
import { exactValue, type Slice } from "../input/row";

type Exact = { values: bigint[]; total: bigint };

/** Whether three neighbours fuse. NaN never does. */
export function isPeak(x: number, y: number, z: number): boolean {
  return x <= y && y >= z;
}

/** What a peak of safe integers fuses into, or NaN if that is not safe. */
export function fused(x: number, y: number, z: number): number {
  // The result is at most x, and x − y at most 0,
  // so each can leave the safe integers only downward.
  const drop = x - y;
  const value = drop + z;
  return Math.min(drop, value) >= Number.MIN_SAFE_INTEGER ? value : NaN;
}

/**
 * Appends a value to a residue. Wherever x ≤ y ≥ z, the three fuse into x − y + z.
 * Returns the sum of those y: the residue's sum falls short of its row's by twice that.
 */
export function fuse(residue: bigint[], value: bigint, peaks: bigint = 0n): bigint {
  for (let top = residue.length - 1; top >= 1; top -= 2) {
    const peak = residue[top];
    if (peak < value || peak < residue[top - 1]) break;
    residue.pop();
    value += (residue.pop() as bigint) - peak;
    peaks += peak;
  }
  residue.push(value);
  return peaks;
}

/** The residue and the total of a row's values from `start` up to `end`, in bigints. */
export function fuseExactly(slice: Slice, start = slice.start, end = slice.end): Exact {
  const values: bigint[] = [];
  let peaks = 0n;
  for (let at = start; at < end; at++) peaks = fuse(values, exactValue(slice, at), peaks);
  let total = peaks + peaks;
  for (const value of values) total += value;
  return { values, total };
}

/** Plays a residue out by taking the larger end, which is best. Calls `take` with each index. */
export function playGreedily(
  residue: readonly bigint[],
  take: (index: number, fromLeft: boolean) => void,
): void {
  for (let left = 0, right = residue.length - 1; left <= right;) {
    if (residue[left] >= residue[right]) take(left++, true);
    else take(right--, false);
  }
}
