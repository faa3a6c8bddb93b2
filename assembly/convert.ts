// Values that arrive in another type than the kernels' two. Most fit 32 bits, which is the faster.
import { FLOATS, get, INTS, padWithZeros, set } from "./memory";
import { firstOfPairs, highPair, highs, lows, secondOfPairs } from "./simd";

// Added to a whole number below 2^51, this leaves it in the low bits of the double.
const LOW_BITS_BIAS: f64 = 6755399441055744;

/** Copies `count` doubles to INTS if they are all 32-bit integers, and returns whether they are. */
export function narrowFloats(count: i32): bool {
  const end = padWithZeros<f64>(FLOATS, count) - FLOATS;
  const bias = f64x2.splat(LOW_BITS_BIAS);
  for (let at: usize = 0; at < end; at += 32) {
    const a = v128.load(at, FLOATS);
    const b = v128.load(at, FLOATS + 16);
    const ints = firstOfPairs<i32>(f64x2.add(a, bias), f64x2.add(b, bias));
    const lowDiffers = f64x2.ne(a, f64x2.convert_low_i32x4_s(ints));
    const highDiffers = f64x2.ne(b, f64x2.convert_low_i32x4_s(highPair(ints)));
    if (v128.any_true(v128.or(lowDiffers, highDiffers))) return false;
    v128.store(at >> 1, ints, INTS);
  }
  return true;
}

/**
 * Moves `count` values of 64 bits from FLOATS to INTS if they all fit, and returns whether they do.
 * If not, makes them doubles.
 */
export function convertInt64s(count: i32): bool {
  const end = padWithZeros<i64>(FLOATS, count) - FLOATS;
  let at: usize = 0;
  for (; at < end; at += 32) {
    const a = v128.load(at, FLOATS);
    const b = v128.load(at, FLOATS + 16);
    const ints = firstOfPairs<i32>(a, b);
    if (v128.any_true(v128.xor(secondOfPairs<i32>(a, b), i32x4.shr_s(ints, 31)))) break;
    v128.store(at >> 1, ints, INTS);
  }
  if (at == end) return true;
  for (let k = 0; k < count; k++) set<f64>(FLOATS, k, <f64>get<i64>(FLOATS, k));
  return false;
}

/**
 * Whether `count` unsigned values in INTS are all below 2^31, and so right as they are.
 * If not, writes them to FLOATS as doubles.
 */
export function convertUint32s(count: i32): bool {
  const end = padWithZeros<u32>(INTS, count) - INTS;
  let at: usize = 0;
  for (; at < end; at += 64) {
    const low = v128.or(v128.load(at, INTS), v128.load(at, INTS + 16));
    const high = v128.or(v128.load(at, INTS + 32), v128.load(at, INTS + 48));
    if (i32x4.bitmask(v128.or(low, high))) break;
  }
  if (at == end) return true;
  // Under these 32 bits, a value makes the double that exceeds it by 2^52.
  const exponents = i32x4.splat(0x43300000);
  const excess = f64x2.splat(4503599627370496);
  for (at = 0; at < end; at += 16) {
    const values = v128.load(at, INTS);
    v128.store(at << 1, f64x2.sub(lows<i32>(values, exponents), excess), FLOATS);
    v128.store(at << 1, f64x2.sub(highs<i32>(values, exponents), excess), FLOATS + 16);
  }
  return false;
}
