// Short rows, one in each lane, with no branch that depends on a value.
// Each row is flattened to a valley of the same margin, and a merging network sorts the valley.
// docs/algorithms.md has the reasons.
import { rowAddress, rowLength, WORK_A, WORK_B } from "../memory";
import { rowIn } from "../order";
import {
  firstOfPairs,
  greater,
  hasEightLanes,
  hasTwoLanes,
  lesser,
  loadNextPairs,
  loadPairs,
  secondOfPairs,
} from "../simd";
import { sortedMargin } from "./network";
import { lengthsOf, setOutcomes } from "./vector-rows";

// Vector k of each belongs to the first k values of every row.
// RUNS has their alternating sum, the last counting as positive. VALLEY starts out as their floor.
const RUNS = WORK_A;
const VALLEY = WORK_B;

/**
 * Solves the rows in ORDER from byte `at` up to `end`, for as long as they have at most `longest`
 * values, and returns where it stopped. No magnitude exceeds `largest`.
 * Exact while longest * largest fits T. Eight lanes read the window of i16. Others read that
 * of i32 if `ints`, and otherwise that of f64.
 */
export function solveInLanes<T>(
  ints: bool,
  at: usize,
  end: usize,
  longest: i32,
  largest: T,
): usize {
  const pad = v128.splat<T>(largest);
  const lanes = 16 / sizeof<T>();
  for (; at < end; at += 4 * lanes) {
    const shortest = rowLength(rowIn(at, 0));
    const length = max(rowLength(rowIn(at, lanes - 1)), 1);
    if (length > longest) break;
    const size = <usize>length * 16;
    if (hasEightLanes<T>()) leftWall<T, T>(at, pad, size);
    else if (ints) leftWall<i32, T>(at, pad, size);
    else leftWall<f64, T>(at, pad, size);

    let pads = i32x4.splat(0);
    let oddPads = pads;
    if (shortest < length) {
      const lengths = lengthsOf<T>(at);
      pads = padRows<T>(lengths, pad, shortest, length);
      const one = i16x8.splat(1);
      oddPads = i16x8.eq(v128.and(i16x8.sub(lengths, i16x8.splat(<i16>length)), one), one);
    }
    const bottom = v128.load(size, VALLEY);
    const totals = v128.sub<T>(rightWall<T>(size), pads);

    // The bottom is taken last, and needs no sorting. Pads take its place and the next six.
    storeSeven(VALLEY + size, pad);
    const sorted = sortedMargin<T>(VALLEY + 16, (size + 32) & ~63);
    // The mover takes a pad, since no value is greater. So each pad turns a margin m into pad - m.
    const padded =
      length & 1 ? v128.add<T>(sorted, bottom) : v128.sub<T>(v128.sub<T>(pad, sorted), bottom);
    setOutcomes<T>(at, v128.bitselect(v128.sub<T>(pad, padded), padded, oddPads), totals);
  }
  return at;
}

// Fills RUNS and VALLEY. The floor is the least run of odd length plus the least of even length.
// Past its row's end a lane reads other values, which are ignored or which `padRows` replaces.
function leftWall<S, T>(rows: usize, pad: v128, size: usize): void {
  // Two lanes hold rows a and c, and four hold a to d.
  let a = rowAddress<S>(rowIn(rows, 0));
  let b = rowAddress<S>(rowIn(rows, 1));
  let c = hasTwoLanes<T>() ? b : rowAddress<S>(rowIn(rows, 2));
  let d = hasTwoLanes<T>() ? b : rowAddress<S>(rowIn(rows, 3));
  let e = hasEightLanes<T>() ? rowAddress<S>(rowIn(rows, 4)) : 0;
  let f = hasEightLanes<T>() ? rowAddress<S>(rowIn(rows, 5)) : 0;
  let g = hasEightLanes<T>() ? rowAddress<S>(rowIn(rows, 6)) : 0;
  let h = hasEightLanes<T>() ? rowAddress<S>(rowIn(rows, 7)) : 0;
  let run = i32x4.splat(0);
  let leastEven = run;
  let leastOdd = pad;
  v128.store(RUNS, run);
  v128.store(VALLEY, pad);
  let at: usize = 0;
  do {
    // Four values of each row, as four vectors.
    let w: v128, x: v128, y: v128, z: v128;
    if (hasEightLanes<T>()) {
      // Two neighbouring values move together, as one of 32 bits.
      const ab = loadPairs<i32, i32>(a, b);
      const cd = loadPairs<i32, i32>(c, d);
      const ef = loadPairs<i32, i32>(e, f);
      const gh = loadPairs<i32, i32>(g, h);
      w = firstOfPairs<i32>(ab, cd);
      x = firstOfPairs<i32>(ef, gh);
      y = secondOfPairs<i32>(ab, cd);
      z = secondOfPairs<i32>(ef, gh);
    } else {
      w = loadPairs<S, T>(a, b);
      x = loadPairs<S, T>(c, d);
      y = loadNextPairs<S, T>(a, b);
      z = loadNextPairs<S, T>(c, d);
    }

    run = v128.sub<T>(firstOfPairs<T>(w, x), run);
    leastOdd = lesser<T>(leastOdd, run);
    v128.store(at, run, RUNS + 16);
    v128.store(at, v128.add<T>(leastOdd, leastEven), VALLEY + 16);

    run = v128.sub<T>(secondOfPairs<T>(w, x), run);
    leastEven = lesser<T>(leastEven, run);
    v128.store(at, run, RUNS + 32);
    v128.store(at, v128.add<T>(leastOdd, leastEven), VALLEY + 32);

    run = v128.sub<T>(firstOfPairs<T>(y, z), run);
    leastOdd = lesser<T>(leastOdd, run);
    v128.store(at, run, RUNS + 48);
    v128.store(at, v128.add<T>(leastOdd, leastEven), VALLEY + 48);

    run = v128.sub<T>(secondOfPairs<T>(y, z), run);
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
}

// Continues each lane with pads from its row's end on, and returns their sums.
// Pads leave the floor as it is.
function padRows<T>(lengths: v128, pad: v128, shortest: i32, length: i32): v128 {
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

// Raises each floor to that of the values after it, which makes the valley, less its bottom.
// Returns the rows' totals: each value is the sum of two neighbouring runs.
function rightWall<T>(size: usize): v128 {
  const lastRun = v128.load(size, RUNS);
  let least = lastRun;
  let leastOther = v128.load(size, RUNS - 16);
  let runs = i32x4.splat(0);
  for (let at = <isize>size - 32; at >= 0; at -= 32) {
    const run = v128.load(at, RUNS + 16);
    leastOther = lesser<T>(leastOther, run);
    v128.store(
      at,
      greater<T>(v128.load(at, VALLEY + 16), v128.add<T>(least, leastOther)),
      VALLEY + 16,
    );

    const runBefore = v128.load(at, RUNS);
    least = lesser<T>(least, runBefore);
    v128.store(at, greater<T>(v128.load(at, VALLEY), v128.add<T>(least, leastOther)), VALLEY);

    runs = v128.add<T>(runs, v128.add<T>(run, runBefore));
  }
  return v128.add<T>(runs, v128.add<T>(runs, lastRun));
}

function storeSeven(at: usize, pad: v128): void {
  v128.store(at, pad);
  v128.store(at, pad, 16);
  v128.store(at, pad, 32);
  v128.store(at, pad, 48);
  v128.store(at, pad, 64);
  v128.store(at, pad, 80);
  v128.store(at, pad, 96);
}
