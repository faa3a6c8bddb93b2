// Short rows, one in each lane, with no branch that depends on a value.
// Each row is flattened to a valley of the same margin, and a merging network sorts the valley.
// docs/algorithms.md has the reasons.
import { rowAddress, rowLength, setOutcome, WORK_A, WORK_B } from "./memory";
import { firstOfPairs, greater, lesser, loadPairs, secondOfPairs } from "./simd";

// Vector k of these holds position k of every row.
const COLUMNS = WORK_A;
const VALLEY = WORK_B;

/** The length that a row is padded to. */
export function paddedLength(length: i32): i32 {
  return (length + 3) & ~3;
}

/**
 * Solves rows a, b, c and d of the window in lanes of i32, or rows a and c in lanes of f64.
 * Row a is the shortest. `width` is the greatest padded length among them, and no magnitude exceeds `largest`.
 * Exact while width * largest fits T.
 */
export function solveInLanes<S, T>(a: i32, b: i32, c: i32, d: i32, width: i32, largest: T): void {
  const size = <usize>width * 16;
  const pad = v128.splat<T>(largest);
  const lengths = isFloat<T>()
    ? i32x4(rowLength(a), rowLength(a), rowLength(c), rowLength(c))
    : i32x4(rowLength(a), rowLength(b), rowLength(c), rowLength(d));

  leftWall<S, T>(rowAddress<S>(a), rowAddress<S>(b), rowAddress<S>(c), rowAddress<S>(d), pad, size);
  const pads = padRows<T>(lengths, pad, rowLength(a), width);
  const totals = v128.sub<T>(rightWall<T>(pad, size), pads);
  const padded = sortedMargin<T>(size);

  // The mover takes a pad, since none is greater. So each pad turns a margin m into pad - m.
  const oddPads = i32x4.shr_s(i32x4.shl(lengths, 31), 31);
  const margins = v128.bitselect(v128.sub<T>(pad, padded), padded, oddPads);

  if (isFloat<T>()) {
    setOutcomes(a, c, margins, totals);
  } else {
    setOutcomes(a, b, f64x2.convert_low_i32x4_s(margins), f64x2.convert_low_i32x4_s(totals));
    setOutcomes(c, d, upperHalf(margins), upperHalf(totals));
  }
}

// Fills COLUMNS, and VALLEY with the running floor from the left.
// Past its row's end a lane reads other values, which `padRows` replaces.
function leftWall<S, T>(a: usize, b: usize, c: usize, d: usize, pad: v128, size: usize): void {
  let floor = pad;
  let run = pad;
  v128.store(VALLEY - 16, floor);
  for (let at: usize = 0, from: usize = 0; at < size; at += 32, from += 2 * sizeof<S>()) {
    const x = loadPairs<S, T>(a + from, b + from);
    const y = loadPairs<S, T>(c + from, d + from);

    const even = firstOfPairs<T>(x, y);
    run = v128.add<T>(v128.sub<T>(even, run), floor);
    floor = lesser<T>(floor, run);
    v128.store(at, even, COLUMNS);
    v128.store(at, floor, VALLEY);

    const odd = secondOfPairs<T>(x, y);
    run = v128.add<T>(v128.sub<T>(odd, run), floor);
    floor = lesser<T>(floor, run);
    v128.store(at, odd, COLUMNS + 16);
    v128.store(at, floor, VALLEY + 16);
  }
}

// Fills each lane with pads from its row's end on, and returns their sums. Pads leave the floor as it is.
function padRows<T>(lengths: v128, pad: v128, shortest: i32, width: i32): v128 {
  let sums = i32x4.splat(0);
  let floor = v128.load(VALLEY + <usize>(shortest - 1) * 16);
  for (let k = shortest; k < width; k++) {
    const at = <usize>k * 16;
    const inRow = i32x4.gt_s(lengths, i32x4.splat(k));
    floor = v128.bitselect(v128.load(at, VALLEY), floor, inRow);
    v128.store(at, floor, VALLEY);
    v128.store(at, v128.bitselect(v128.load(at, COLUMNS), pad, inRow), COLUMNS);
    sums = v128.add<T>(sums, v128.andnot(pad, inRow));
  }
  return sums;
}

// Past the left floor's last fall, puts the running floor from the right in VALLEY.
// Returns the totals of COLUMNS.
function rightWall<T>(pad: v128, size: usize): v128 {
  const bottom = v128.load(size, VALLEY - 16);
  let totals = i32x4.splat(0);
  let floor = pad;
  let run = pad;
  let left = bottom;
  for (let at = size; at > 0; at -= 16) {
    const value = v128.load(at, COLUMNS - 16);
    totals = v128.add<T>(totals, value);
    run = v128.add<T>(v128.sub<T>(value, run), floor);
    floor = lesser<T>(floor, run);
    const before = v128.load(at, VALLEY - 32);
    v128.store(at, v128.bitselect(floor, left, v128.eq<T>(before, bottom)), VALLEY - 16);
    left = before;
  }
  return totals;
}

// The alternating sum of VALLEY, largest value first. A valley is bitonic, so halving gaps sort it.
// Positions past the end count as infinite: they stay where they are, and need no comparison.
function sortedMargin<T>(size: usize): v128 {
  for (let gap: usize = 1 << (31 - clz(size | 1)); gap >= 64; gap >>= 1) {
    for (let at: usize = 0; at + gap < size; at = ((at | gap) + 64) & ~gap) {
      order<T>(at, gap);
      order<T>(at + 16, gap);
      order<T>(at + 32, gap);
      order<T>(at + 48, gap);
    }
  }
  // The last two gaps, in registers: a sorted pair adds its difference.
  let margin = i32x4.splat(0);
  for (let at: usize = 0; at < size; at += 64) {
    const p = v128.load(at, VALLEY);
    const q = v128.load(at, VALLEY + 16);
    const r = v128.load(at, VALLEY + 32);
    const s = v128.load(at, VALLEY + 48);
    const lower = v128.abs<T>(v128.sub<T>(lesser<T>(p, r), lesser<T>(q, s)));
    const upper = v128.abs<T>(v128.sub<T>(greater<T>(p, r), greater<T>(q, s)));
    margin = v128.add<T>(margin, v128.add<T>(lower, upper));
  }
  return margin;
}

function order<T>(at: usize, gap: usize): void {
  const x = v128.load(at, VALLEY);
  const y = v128.load(at + gap, VALLEY);
  v128.store(at, lesser<T>(x, y), VALLEY);
  v128.store(at + gap, greater<T>(x, y), VALLEY);
}

function upperHalf(ints: v128): v128 {
  return f64x2.convert_low_i32x4_s(v128.shuffle<i32>(ints, ints, 2, 3, 2, 3));
}

function setOutcomes(a: i32, b: i32, margins: v128, totals: v128): void {
  setOutcome(a, f64x2.extract_lane(margins, 0), f64x2.extract_lane(totals, 0));
  setOutcome(b, f64x2.extract_lane(margins, 1), f64x2.extract_lane(totals, 1));
}
