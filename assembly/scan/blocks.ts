// Sums up a row's blocks, one block in each lane, so that the scan can pass most of them in a step.
import { WINDOW_VALUES } from "../capacity";
import { WORK_A } from "../memory";
import {
  firstOfPairs,
  greater,
  hasTwoLanes,
  I64_ORIGIN,
  lesser,
  loadNextPairs,
  loadPairs,
  secondOfPairs,
} from "../simd";

/** The fewest values in a block. */
export const SMALLEST_BLOCK = 16;

const LIST_SIZE: usize = (WINDOW_VALUES / SMALLEST_BLOCK) * 8 + 192;

// Lists of i64, one entry a block.
/** The run before the block. */
export const RUNS = WORK_A;
/** The least run after an even number of values, from the block's start to its end. */
export const LEAST_EVEN = RUNS + LIST_SIZE;
/** The least run after an odd number. */
export const LEAST_ODD = LEAST_EVEN + LIST_SIZE;
const TOTALS = LEAST_ODD + LIST_SIZE;

/**
 * Fills the lists for a row's first `count` blocks of `size` values, a multiple of 4, and returns
 * their total. The next entry lets the floor fall at both parities, as a part of a block may.
 */
export function sumUpBlocks<S>(row: usize, count: i32, size: i32): i64 {
  let block = 0;
  if (isFloat<S>()) {
    for (; block < count; block += 2) sumUpInLanes<S, f64>(row, block, size);
  } else {
    // Trying 32 bits and checking afterwards saves a pass over the values. As u32, the check is
    // cheaper but fails at the first negative value. The arithmetic is the same.
    while (block < count && sumUpInLanes<S, u32>(row, block, size)) block += 4;
    while (block < count && sumUpInLanes<S, i32>(row, block, size)) block += 4;
    for (; block < count; block += 2) sumUpInLanes<S, i64>(row, block, size);
  }
  return joinBlocks(<usize>count * 8);
}

// The lanes leave each block's own alternating sum, and its extreme prefix sums. These become runs.
function joinBlocks(end: usize): i64 {
  let run: i64 = 0;
  let total: i64 = 0;
  for (let at: usize = 0; at < end; at += 8) {
    const sum = load<i64>(at, RUNS);
    store<i64>(at, run, RUNS);
    store<i64>(at, run - load<i64>(at, LEAST_EVEN), LEAST_EVEN);
    store<i64>(at, load<i64>(at, LEAST_ODD) - run, LEAST_ODD);
    run -= sum;
    total += load<i64>(at, TOTALS);
  }
  store<i64>(end, run, RUNS);
  store<i64>(end, i64.MIN_VALUE, LEAST_EVEN);
  store<i64>(end, i64.MIN_VALUE, LEAST_ODD);
  return total;
}

// Four blocks in 32-bit lanes, or two in wider lanes. Returns false if a sum may have wrapped.
function sumUpInLanes<S, T>(row: usize, block: i32, size: i32): bool {
  const stride = <usize>size * sizeof<S>();
  const start = row + <usize>block * stride;
  const origin = i64x2.splat(isInteger<T>() && hasTwoLanes<T>() ? I64_ORIGIN : 0);
  let sum = origin;
  let peak = origin;
  let trough = hasTwoLanes<T>() ? f64x2.splat(Infinity) : i32x4.splat(i32.MAX_VALUE);
  let evens = i32x4.splat(0);
  let magnitudes = evens;

  for (let a = start; a < start + stride; a += 4 * sizeof<S>()) {
    const b = a + stride;
    const c = hasTwoLanes<T>() ? b : b + stride;
    const d = c + stride;
    const w = loadPairs<S, T>(a, b);
    const x = loadPairs<S, T>(c, d);
    const y = loadNextPairs<S, T>(a, b);
    const z = loadNextPairs<S, T>(c, d);
    if (!hasTwoLanes<T>()) {
      magnitudes = v128.or(magnitudes, v128.or(magnitudeBits<T>(w, x), magnitudeBits<T>(y, z)));
    }

    const first = firstOfPairs<T>(w, x);
    trough = lesser<T>(trough, v128.add<T>(sum, first));
    sum = afterPair<T>(sum, first, secondOfPairs<T>(w, x));
    peak = greater<T>(peak, sum);

    const third = firstOfPairs<T>(y, z);
    trough = lesser<T>(trough, v128.add<T>(sum, third));
    sum = afterPair<T>(sum, third, secondOfPairs<T>(y, z));
    peak = greater<T>(peak, sum);

    evens = v128.add<T>(evens, v128.add<T>(first, third));
  }

  const entry = <usize>block * 8;
  sum = v128.sub<T>(sum, origin);
  storeAsI64<T>(RUNS + entry, sum);
  storeAsI64<T>(LEAST_EVEN + entry, v128.sub<T>(peak, origin));
  storeAsI64<T>(LEAST_ODD + entry, v128.sub<T>(trough, origin));
  storeAsI64<T>(TOTALS + entry, v128.add<T>(evens, v128.sub<T>(evens, sum)));
  return !v128.any_true(i32x4.shr_u(magnitudes, clz(size)));
}

function magnitudeBits<T>(x: v128, y: v128): v128 {
  return isSigned<T>() ? v128.or(i32x4.abs(x), i32x4.abs(y)) : v128.or(x, y);
}

// Adding doubles is slow, so their difference is taken off the sum's critical path.
// Integers save an operation instead.
function afterPair<T>(sum: v128, first: v128, second: v128): v128 {
  return isFloat<T>()
    ? f64x2.add(sum, f64x2.sub(first, second))
    : v128.sub<T>(v128.add<T>(sum, first), second);
}

function storeAsI64<T>(at: usize, lanes: v128): void {
  if (isFloat<T>()) {
    store<i64>(at, <i64>f64x2.extract_lane(lanes, 0));
    store<i64>(at, <i64>f64x2.extract_lane(lanes, 1), 8);
  } else if (hasTwoLanes<T>()) {
    v128.store(at, lanes);
  } else {
    v128.store(at, i64x2.extend_low_i32x4_s(lanes));
    v128.store(at, i64x2.extend_high_i32x4_s(lanes), 16);
  }
}
