// The two walls of the record scan, which flatten the row in each lane to a valley.
import { OFFSETS, ORDER, rowLength, WORK_A, WORK_B } from "../memory";
import { rowIn } from "../order";
import {
  firstOfPairs,
  greater,
  hasEightLanes,
  hasTwoLanes,
  highs,
  lesser,
  loadNextPairs,
  loadPairs,
  lows,
  secondOfPairs,
} from "../simd";

// Vector k of each belongs to the first k values of every row. The right wall runs on for up to two
// vectors before them.
/** Their alternating sum, the last counting as positive. */
export const RUNS = WORK_A + 64;
/** At first their floor: the least run of odd length plus the least of even length. */
export const VALLEY = WORK_B + 64;

/** Sets what lies before the first value. The right wall sums the runs that it finds there. */
export function startWalls(pad: v128): void {
  const zero = i32x4.splat(0);
  v128.store(RUNS - 32, zero);
  v128.store(RUNS - 16, zero);
  v128.store(RUNS, zero);
  v128.store(VALLEY, pad);
}

// The address of a row, given that of the window's first. Not `rowAddress`, which reads a global.
function addressOf<S>(values: usize, row: usize): usize {
  return values + load<usize>(row, OFFSETS) * sizeof<S>();
}

/**
 * Fills RUNS and VALLEY for the rows from byte `rows` of ORDER on. Past its row's end a lane reads
 * other values, which are ignored or which `padRows` replaces.
 * Lanes of i32 raise `most` to the values that they read, taken as unsigned, and return it.
 */
export function leftWall<S, T>(
  values: usize,
  rows: usize,
  size: usize,
  pad: v128,
  most: v128,
): v128 {
  // Two lanes hold rows a and c, and four hold a to d.
  let a = addressOf<S>(values, load<usize>(rows, ORDER));
  let b = addressOf<S>(values, load<usize>(rows, ORDER + 4));
  let c = hasTwoLanes<T>() ? b : addressOf<S>(values, load<usize>(rows, ORDER + 8));
  let d = hasTwoLanes<T>() ? a : addressOf<S>(values, load<usize>(rows, ORDER + 12));
  let e = hasEightLanes<T>() ? addressOf<S>(values, load<usize>(rows, ORDER + 16)) : a;
  let f = hasEightLanes<T>() ? addressOf<S>(values, load<usize>(rows, ORDER + 20)) : a;
  let g = hasEightLanes<T>() ? addressOf<S>(values, load<usize>(rows, ORDER + 24)) : a;
  let h = hasEightLanes<T>() ? addressOf<S>(values, load<usize>(rows, ORDER + 28)) : a;
  let run = i32x4.splat(0);
  let leastEven = run;
  let leastOdd = pad;
  let at: usize = 0;
  do {
    // Four values of each row, as four vectors.
    let first: v128, second: v128, third: v128, fourth: v128;
    if (hasEightLanes<T>()) {
      const ab = fourShortsEach(a, b);
      const cd = fourShortsEach(c, d);
      const ef = fourShortsEach(e, f);
      const gh = fourShortsEach(g, h);
      first = lows<i64>(lows<i32>(ab, cd), lows<i32>(ef, gh));
      second = highs<i64>(lows<i32>(ab, cd), lows<i32>(ef, gh));
      third = lows<i64>(highs<i32>(ab, cd), highs<i32>(ef, gh));
      fourth = highs<i64>(highs<i32>(ab, cd), highs<i32>(ef, gh));
    } else {
      const w = loadPairs<S, T>(a, b);
      const x = loadPairs<S, T>(c, d);
      const y = loadNextPairs<S, T>(a, b);
      const z = loadNextPairs<S, T>(c, d);
      if (!hasTwoLanes<T>()) {
        most = i32x4.max_u(most, i32x4.max_u(i32x4.max_u(w, x), i32x4.max_u(y, z)));
      }
      first = firstOfPairs<T>(w, x);
      second = secondOfPairs<T>(w, x);
      third = firstOfPairs<T>(y, z);
      fourth = secondOfPairs<T>(y, z);
    }

    let oddRun = v128.sub<T>(first, run);
    leastOdd = lesser<T>(leastOdd, oddRun);
    v128.store(at, oddRun, RUNS + 16);
    v128.store(at, v128.add<T>(leastOdd, leastEven), VALLEY + 16);

    run = evenRun<T>(run, oddRun, first, second);
    leastEven = lesser<T>(leastEven, run);
    v128.store(at, run, RUNS + 32);
    v128.store(at, v128.add<T>(leastOdd, leastEven), VALLEY + 32);

    oddRun = v128.sub<T>(third, run);
    leastOdd = lesser<T>(leastOdd, oddRun);
    v128.store(at, oddRun, RUNS + 48);
    v128.store(at, v128.add<T>(leastOdd, leastEven), VALLEY + 48);

    run = evenRun<T>(run, oddRun, third, fourth);
    leastEven = lesser<T>(leastEven, run);
    v128.store(at, run, RUNS + 64);
    v128.store(at, v128.add<T>(leastOdd, leastEven), VALLEY + 64);

    a += 4 * sizeof<S>();
    b += 4 * sizeof<S>();
    c += 4 * sizeof<S>();
    d += 4 * sizeof<S>();
    e += 4 * sizeof<S>();
    f += 4 * sizeof<S>();
    g += 4 * sizeof<S>();
    h += 4 * sizeof<S>();
    at += 64;
  } while (at < size);
  return most;
}

// Four values of each of two rows, in turns. Each pair then moves as one value of 32 bits.
function fourShortsEach(p: usize, q: usize): v128 {
  return lows<i16>(v128.load64_zero(p), v128.load64_zero(q));
}

/** The run after two more values. Adding doubles is slow, so theirs does not wait for the odd run. */
export function evenRun<T>(run: v128, oddRun: v128, first: v128, second: v128): v128 {
  return isFloat<T>() ? f64x2.add(run, f64x2.sub(second, first)) : v128.sub<T>(second, oddRun);
}

/**
 * The lengths of a vector's rows, in every 16 bits of their lanes:
 * one comparison then serves all types.
 */
export function lengthsOf<T>(at: usize): v128 {
  const first = fourLengths(at);
  if (hasEightLanes<T>()) return i16x8.narrow_i32x4_s(first, fourLengths(at + 16));
  const doubled = v128.or(first, i32x4.shl(first, 16));
  return hasTwoLanes<T>() ? lows<i32>(doubled, doubled) : doubled;
}

/** All ones in the lanes where such lengths are odd. */
export function oddLanes(lengths: v128): v128 {
  return i16x8.shr_s(i16x8.shl(lengths, 15), 15);
}

function fourLengths(at: usize): v128 {
  return i32x4(
    rowLength(rowIn(at, 0)),
    rowLength(rowIn(at, 1)),
    rowLength(rowIn(at, 2)),
    rowLength(rowIn(at, 3)),
  );
}

/**
 * Continues each lane with pads from its row's end on, and returns their sums.
 * Pads leave the floor as it is.
 */
export function padRows<T>(rows: usize, lengths: v128, length: i32, pad: v128): v128 {
  const shortest = rowLength(rowIn(rows, 0));
  let sums = i32x4.splat(0);
  let run = v128.load(<usize>shortest * 16, RUNS);
  let floor = v128.load(<usize>shortest * 16, VALLEY);
  for (let k = shortest; k < length; k++) {
    const at = <usize>k * 16;
    const inRow = i16x8.gt_s(lengths, i16x8.splat(<i16>k));
    run = v128.bitselect(v128.load(at, RUNS + 16), v128.sub<T>(pad, run), inRow);
    floor = v128.bitselect(v128.load(at, VALLEY + 16), floor, inRow);
    v128.store(at, run, RUNS + 16);
    v128.store(at, floor, VALLEY + 16);
    sums = v128.add<T>(sums, v128.andnot(pad, inRow));
  }
  return sums;
}

/**
 * Raises each floor to that of the values after it, which makes the valley, less its bottom.
 * Returns the rows' totals: each value is the sum of two neighbouring runs.
 */
export function rightWall<T>(size: usize): v128 {
  const lastRun = v128.load(size, RUNS);
  let least = lastRun;
  let leastOther = v128.load(size, RUNS - 16);
  let runs = i32x4.splat(0);
  for (let at = <isize>size; at > 16; at -= 64) {
    const a = v128.load(at, RUNS - 16);
    leastOther = lesser<T>(leastOther, a);
    v128.store(at, raised<T>(v128.load(at, VALLEY - 16), least, leastOther), VALLEY - 16);

    const b = v128.load(at, RUNS - 32);
    least = lesser<T>(least, b);
    v128.store(at, raised<T>(v128.load(at, VALLEY - 32), least, leastOther), VALLEY - 32);

    const c = v128.load(at, RUNS - 48);
    leastOther = lesser<T>(leastOther, c);
    v128.store(at, raised<T>(v128.load(at, VALLEY - 48), least, leastOther), VALLEY - 48);

    const d = v128.load(at, RUNS - 64);
    least = lesser<T>(least, d);
    v128.store(at, raised<T>(v128.load(at, VALLEY - 64), least, leastOther), VALLEY - 64);

    runs = v128.add<T>(runs, v128.add<T>(v128.add<T>(a, b), v128.add<T>(c, d)));
  }
  return v128.add<T>(runs, v128.add<T>(runs, lastRun));
}

function raised<T>(floor: v128, least: v128, leastOther: v128): v128 {
  return greater<T>(floor, v128.add<T>(least, leastOther));
}
