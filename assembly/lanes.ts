// Short rows, one in each lane, with no branch that depends on a value.
// Each row is flattened to a valley of the same margin, and a merging network sorts the valley.
// docs/algorithms.md has the reasons.
import { FIRSTS, MARGINS, rowAddress, rowLength, SECONDS, WORK_A, WORK_B } from "./memory";
import { firstOfPairs, greater, lesser, loadPairs, secondOfPairs } from "./simd";

// Vector k of each belongs to the first k values of every row.
// RUNS has their alternating sum, the last counting as positive. VALLEY starts out as their floor.
const RUNS = WORK_A;
const VALLEY = WORK_B;

// The longest rows on which lanes beat the scan, as measured in docs/benchmarks.md.
/** With four rows to a vector. */
export const LONGEST_IN_I32 = 340;
/** With two. */
export const LONGEST_IN_F64 = 120;
/** With a row that has no others to share with. */
export const LONGEST_ALONE = 24;

/** The length that a row is padded to. */
export function paddedLength(length: i32): i32 {
  return (length + 3) & ~3;
}

/**
 * Solves rows a, b, c and d of the window in lanes of i32, or rows a and c in lanes of f64.
 * Row a is the shortest, `width` is the greatest padded length, and no magnitude exceeds `largest`.
 * Exact while width * largest fits T.
 */
export function solveInLanes<S, T>(a: i32, b: i32, c: i32, d: i32, width: i32, largest: T): void {
  const size = <usize>width * 16;
  const pad = v128.splat<T>(largest);
  leftWall<S, T>(rowAddress<S>(a), rowAddress<S>(b), rowAddress<S>(c), rowAddress<S>(d), pad, size);

  let pads = i32x4.splat(0);
  let oddPads = pads;
  if (rowLength(a) < width) {
    const lengths = i32x4(rowLength(a), rowLength(b), rowLength(c), rowLength(d));
    pads = padRows<T>(lengths, pad, rowLength(a), width);
    oddPads = i32x4.shr_s(i32x4.shl(lengths, 31), 31);
  }
  const totals = v128.sub<T>(rightWall<T>(size), pads);
  const padded = sortedMargin<T>(size);
  // The mover takes a pad, since no value is greater. So each pad turns a margin m into pad - m.
  const margins = v128.bitselect(v128.sub<T>(pad, padded), padded, oddPads);

  if (isFloat<T>()) {
    setOutcomes(a, c, margins, totals);
  } else {
    setOutcomes(a, b, f64x2.convert_low_i32x4_s(margins), f64x2.convert_low_i32x4_s(totals));
    setOutcomes(c, d, upperHalf(margins), upperHalf(totals));
  }
}

// Fills RUNS and VALLEY. The floor is the least run of odd length plus the least of even length.
// Past its row's end a lane reads other values, which `padRows` replaces.
function leftWall<S, T>(a: usize, b: usize, c: usize, d: usize, pad: v128, size: usize): void {
  let run = i32x4.splat(0);
  let leastEven = run;
  let leastOdd = pad;
  v128.store(RUNS, run);
  v128.store(VALLEY, pad);
  for (let at: usize = 0, from: usize = 0; at < size; at += 32, from += 2 * sizeof<S>()) {
    const x = loadPairs<S, T>(a + from, b + from);
    const y = loadPairs<S, T>(c + from, d + from);

    run = v128.sub<T>(firstOfPairs<T>(x, y), run);
    leastOdd = lesser<T>(leastOdd, run);
    v128.store(at, run, RUNS + 16);
    v128.store(at, v128.add<T>(leastOdd, leastEven), VALLEY + 16);

    run = v128.sub<T>(secondOfPairs<T>(x, y), run);
    leastEven = lesser<T>(leastEven, run);
    v128.store(at, run, RUNS + 32);
    v128.store(at, v128.add<T>(leastOdd, leastEven), VALLEY + 32);
  }
}

// Continues each lane with pads from its row's end on, and returns their sums.
// Pads leave the floor as it is.
function padRows<T>(lengths: v128, pad: v128, shortest: i32, width: i32): v128 {
  let sums = i32x4.splat(0);
  let run = v128.load(<usize>shortest * 16, RUNS);
  let floor = v128.load(<usize>shortest * 16, VALLEY);
  for (let k = shortest; k < width; k++) {
    const at = <usize>k * 16;
    const inRow = i32x4.gt_s(lengths, i32x4.splat(k));
    run = v128.bitselect(v128.load(at, RUNS + 16), v128.sub<T>(pad, run), inRow);
    floor = v128.bitselect(v128.load(at, VALLEY + 16), floor, inRow);
    v128.store(at, run, RUNS + 16);
    v128.store(at, floor, VALLEY + 16);
    sums = v128.add<T>(sums, v128.andnot(pad, inRow));
  }
  return sums;
}

// Where the floor has already reached its bottom, replaces it by the floor from the right.
// Returns the rows' totals: each value is the sum of two neighbouring runs.
function rightWall<T>(size: usize): v128 {
  const bottom = v128.load(size, VALLEY);
  const lastRun = v128.load(size, RUNS);
  let leastEven = lastRun;
  let leastOdd = v128.load(size, RUNS - 16);
  let runs = i32x4.splat(0);
  let floor = bottom;
  for (let at = size; at > 0; at -= 32) {
    const oddRun = v128.load(at, RUNS - 16);
    const oddFloor = v128.load(at, VALLEY - 16);
    leastOdd = lesser<T>(leastOdd, oddRun);
    v128.store(
      at,
      v128.bitselect(v128.add<T>(leastOdd, leastEven), floor, v128.eq<T>(oddFloor, bottom)),
      VALLEY,
    );

    const evenRun = v128.load(at, RUNS - 32);
    floor = v128.load(at, VALLEY - 32);
    leastEven = lesser<T>(leastEven, evenRun);
    v128.store(
      at,
      v128.bitselect(v128.add<T>(leastOdd, leastEven), oddFloor, v128.eq<T>(floor, bottom)),
      VALLEY - 16,
    );

    runs = v128.add<T>(runs, v128.add<T>(oddRun, evenRun));
  }
  return v128.add<T>(runs, v128.add<T>(runs, lastRun));
}

// The valley without its vector 0, which stands for no values.
const SORTED = VALLEY + 16;

// The alternating sum of the valley, largest value first.
// A valley is bitonic, so halving gaps sort it.
// Positions past the end count as infinite: they stay where they are, and need no comparison.
function sortedMargin<T>(size: usize): v128 {
  for (let gap: usize = 1 << (31 - clz((size - 1) | 1)); gap >= 64 && size > 0; gap >>= 1) {
    for (let at: usize = 0; at + gap < size; at = ((at | gap) + 64) & ~gap) {
      const low = SORTED + at;
      const high = low + gap;
      order<T>(low, high);
      order<T>(low + 16, high + 16);
      order<T>(low + 32, high + 32);
      order<T>(low + 48, high + 48);
    }
  }
  // The last two gaps, in registers: a sorted pair adds its difference.
  let margin = i32x4.splat(0);
  for (let at: usize = 0; at < size; at += 64) {
    const p = v128.load(at, SORTED);
    const q = v128.load(at, SORTED + 16);
    const r = v128.load(at, SORTED + 32);
    const s = v128.load(at, SORTED + 48);
    const lower = v128.abs<T>(v128.sub<T>(lesser<T>(p, r), lesser<T>(q, s)));
    const upper = v128.abs<T>(v128.sub<T>(greater<T>(p, r), greater<T>(q, s)));
    margin = v128.add<T>(margin, v128.add<T>(lower, upper));
  }
  return margin;
}

function order<T>(low: usize, high: usize): void {
  const x = v128.load(low);
  const y = v128.load(high);
  v128.store(low, lesser<T>(x, y));
  v128.store(high, greater<T>(x, y));
}

function upperHalf(ints: v128): v128 {
  return f64x2.convert_low_i32x4_s(v128.shuffle<i32>(ints, ints, 2, 3, 2, 3));
}

function setOutcomes(a: i32, b: i32, margins: v128, totals: v128): void {
  const firsts = f64x2.mul(f64x2.add(totals, margins), f64x2.splat(0.5));
  const seconds = f64x2.sub(totals, firsts);
  v128.store64_lane(a << 3, margins, 0, MARGINS);
  v128.store64_lane(b << 3, margins, 1, MARGINS);
  v128.store64_lane(a << 3, firsts, 0, FIRSTS);
  v128.store64_lane(b << 3, firsts, 1, FIRSTS);
  v128.store64_lane(a << 3, seconds, 0, SECONDS);
  v128.store64_lane(b << 3, seconds, 1, SECONDS);
}
