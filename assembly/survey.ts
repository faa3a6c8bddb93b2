// The check of the values, whose result decides which arithmetic is exact.
import { get, windowOf } from "./memory";

/** The largest magnitude among `count` values, or Infinity if one is not a whole number. */
export function largestMagnitude<S>(values: usize, count: i32): f64 {
  return isFloat<S>() ? surveyFloats(values, count) : surveyInts(values, count);
}

/** The same for the window's first `count` values, which are of type S. */
export function largestInWindow<S>(count: i32): f64 {
  return largestMagnitude<S>(windowOf<S>(), count);
}

/** Whether the window's first `length` doubles are whole, and length × largest is a safe integer. */
export function fitsF64(length: i32): bool {
  return largestInWindow<f64>(length) * length <= f64.MAX_SAFE_INTEGER;
}

// How many values are looked at before all are.
const SAMPLE = 16;

/** The largest magnitude among the first few values of a window of i32. It rules kernels out. */
export let largestSampled: f64 = 0;
let intCount = 0;
// The largest of all, or -1 until it is needed.
let largestInt: f64 = -1;

/** Takes the sample of a window of `count` 32-bit values. */
export function startSurvey(count: i32, isUnsigned: bool): void {
  intCount = count;
  // An unsigned value that seems negative is a large one, so no survey can clear it.
  largestInt = isUnsigned ? Infinity : -1;
  largestSampled = largestInWindow<i32>(min(count, SAMPLE));
}

/**
 * Whether the 32-bit values that a kernel read had no magnitude above `bound`. Their greatest,
 * taken as unsigned, proves it unless one was negative. Only then is the window surveyed.
 */
export function areWithin(bound: i32, most: v128): bool {
  if (!v128.any_true(i32x4.gt_u(most, i32x4.splat(bound)))) return true;
  if (largestInt < 0) largestInt = largestInWindow<i32>(intCount);
  return largestInt <= bound;
}

/** Whether `count` doubles are whole, and their magnitudes sum to a safe integer. */
export function isExact(values: usize, count: i32): bool {
  let sum: f64 = 0;
  for (let k = 0; k < count; k++) {
    const value = get<f64>(values, k);
    if (trunc(value) != value) return false;
    sum += abs(value);
  }
  return sum <= f64.MAX_SAFE_INTEGER;
}

// Magnitudes are compared unsigned, because abs(-2^31) wraps.
function surveyInts(values: usize, count: i32): f64 {
  let most = i32x4.splat(0);
  const end = values + <usize>(count & ~15) * 4;
  for (let at = values; at < end; at += 64) {
    const a = i32x4.max_u(i32x4.abs(v128.load(at)), i32x4.abs(v128.load(at, 16)));
    const b = i32x4.max_u(i32x4.abs(v128.load(at, 32)), i32x4.abs(v128.load(at, 48)));
    most = i32x4.max_u(most, i32x4.max_u(a, b));
  }
  most = i32x4.max_u(most, v128.shuffle<i32>(most, most, 2, 3, 0, 1));
  let largest = max<u32>(i32x4.extract_lane(most, 0), i32x4.extract_lane(most, 1));
  for (let k = count & ~15; k < count; k++) largest = max<u32>(largest, abs(get<i32>(values, k)));
  return <f64>largest;
}

function surveyFloats(values: usize, count: i32): f64 {
  let most = f64x2.splat(0);
  let broken = i64x2.splat(0);
  const end = values + <usize>(count & ~3) * 8;
  for (let at = values; at < end; at += 32) {
    const a = v128.load(at);
    const b = v128.load(at, 16);
    most = f64x2.pmax(most, f64x2.pmax(f64x2.abs(a), f64x2.abs(b)));
    broken = v128.or(broken, v128.or(notWhole(a), notWhole(b)));
  }
  for (let k = count & ~3; k < count; k++) {
    const a = f64x2.splat(get<f64>(values, k));
    most = f64x2.pmax(most, f64x2.abs(a));
    broken = v128.or(broken, notWhole(a));
  }
  if (v128.any_true(broken)) return Infinity;
  return max(f64x2.extract_lane(most, 0), f64x2.extract_lane(most, 1));
}

// True for fractions and NaN.
function notWhole(values: v128): v128 {
  return f64x2.ne(f64x2.nearest(values), values);
}
