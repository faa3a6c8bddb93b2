// The values of a BigInt64Array, which are copied to FLOATS as they are. Most fit 32 bits.
import { FLOATS, get, INTS, padWithZeros, set } from "./memory";
import { firstOfPairs, secondOfPairs } from "./simd";

/** Moves `count` values to INTS if they all fit, and returns whether. If not, makes them doubles. */
export function convertInt64s(count: i32): bool {
  const end = padWithZeros<i64>(FLOATS, count) - FLOATS;
  let at: usize = 0;
  for (; at < end; at += 32) {
    const a = v128.load(at, FLOATS);
    const b = v128.load(at, FLOATS + 16);
    const lows = firstOfPairs<i32>(a, b);
    if (v128.any_true(v128.xor(secondOfPairs<i32>(a, b), i32x4.shr_s(lows, 31)))) break;
    v128.store(at >> 1, lows, INTS);
  }
  if (at == end) return true;
  for (let k = 0; k < count; k++) set<f64>(FLOATS, k, <f64>get<i64>(FLOATS, k));
  return false;
}
