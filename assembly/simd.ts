// Vector operations for every lane type, so that each kernel is written once.
// S is the type of the values in memory. T is the type of the lanes: eight of 16 bits, four of 32
// or two of 64.

/** Whether T is 64 bits wide. */
export function hasTwoLanes<T>(): bool {
  return sizeof<T>() == 8;
}

/** Whether T is 16 bits wide. */
export function hasEightLanes<T>(): bool {
  return sizeof<T>() == 2;
}

/**
 * WASM has no minimum of i64 lanes. But integers near this one are ordered like the doubles with
 * the same bits, so `lesser` and `greater` serve for them.
 */
export const I64_ORIGIN: i64 = 1 << 62;

/** The lesser of each pair of lanes. For f64, `pmin` is one instruction where `min` is eight. */
export function lesser<T>(a: v128, b: v128): v128 {
  if (hasEightLanes<T>()) return i16x8.min_s(a, b);
  return hasTwoLanes<T>() ? f64x2.pmin(a, b) : i32x4.min_s(a, b);
}

/** The greater of each pair of lanes. */
export function greater<T>(a: v128, b: v128): v128 {
  if (hasEightLanes<T>()) return i16x8.max_s(a, b);
  return hasTwoLanes<T>() ? f64x2.pmax(a, b) : i32x4.max_s(a, b);
}

/** Two values at `p`, then two at `q`, as lanes of T. Two lanes have room for those at `p` only. */
export function loadPairs<S, T>(p: usize, q: usize): v128 {
  if (isFloat<S>()) return v128.load(p);
  if (isFloat<T>()) return f64x2.convert_low_i32x4_s(v128.load64_zero(p));
  return hasTwoLanes<T>() ? v128.load32x2_s(p) : lows<i64>(v128.load(p), v128.load(q));
}

/** The pairs that follow those of `loadPairs`. In four lanes, the optimiser shares their loads. */
export function loadNextPairs<S, T>(p: usize, q: usize): v128 {
  if (isFloat<S>()) return v128.load(p, 16);
  if (isFloat<T>()) return f64x2.convert_low_i32x4_s(v128.load64_zero(p, 8));
  return hasTwoLanes<T>() ? v128.load32x2_s(p, 8) : highs<i64>(v128.load(p), v128.load(q));
}

/** The first value of each pair in `x`, then in `y`. */
export function firstOfPairs<T>(x: v128, y: v128): v128 {
  return hasTwoLanes<T>() ? lows<T>(x, y) : v128.shuffle<i32>(x, y, 0, 2, 4, 6);
}

/** The second value of each pair, in the same order. */
export function secondOfPairs<T>(x: v128, y: v128): v128 {
  return hasTwoLanes<T>() ? highs<T>(x, y) : v128.shuffle<i32>(x, y, 1, 3, 5, 7);
}

/** The low halves of `x` and `y`, whose lanes of T take turns. */
export function lows<T>(x: v128, y: v128): v128 {
  if (hasEightLanes<T>()) return v128.shuffle<i16>(x, y, 0, 8, 1, 9, 2, 10, 3, 11);
  return hasTwoLanes<T>() ? v128.shuffle<i64>(x, y, 0, 2) : v128.shuffle<i32>(x, y, 0, 4, 1, 5);
}

/** The high halves in the same way, for lanes of 32 or 64 bits. */
export function highs<T>(x: v128, y: v128): v128 {
  return hasTwoLanes<T>() ? v128.shuffle<i64>(x, y, 1, 3) : v128.shuffle<i32>(x, y, 2, 6, 3, 7);
}

/** Lanes 2 and 3 of four, in both halves. */
export function highPair(lanes: v128): v128 {
  return v128.shuffle<i64>(lanes, lanes, 1, 1);
}
