// The runs of the rows in a vector, and the least runs of each block. Only this reads the rows.
// Sizes and places count bytes of RUNS. A row's inner runs are all but its first, 0, and its last.
import { evenRun, RUNS } from "../lanes/walls";
import { get, RESIDUE, rowAddress } from "../memory";
import { rowIn } from "../order";
import {
  firstOfPairs,
  greater,
  hasTwoLanes,
  lesser,
  loadNextPairs,
  loadPairs,
  secondOfPairs,
} from "../simd";

// Vectors that `findRuns` leaves. The scan, which owns this memory, holds nothing in it meanwhile.
/** Each row's last run, and the one before it. */
export const LAST_RUNS = RESIDUE;
export const RUNS_BEFORE_LAST = RESIDUE + 16;
// The sum of its inner runs. Lanes of i32 have it modulo 2^32, and the sum of its terms' high halves.
const SUMS = RESIDUE + 32;
const HIGH_SUMS = RESIDUE + 48;
/** For each block: its least odd runs, its least even runs, and a vector that `thin` uses. */
export const BLOCKS = RESIDUE + 64;
export const BLOCK_ENTRY: usize = 48;

/**
 * The greatest magnitude that a run may have. A value is the sum of two runs, and the network takes
 * the difference of two values, so four times this has to fit a lane.
 */
export function runBound<T>(): T {
  return <T>((hasTwoLanes<T>() ? <i64>f64.MAX_SAFE_INTEGER : <i64>i32.MAX_VALUE) / 4);
}

/**
 * Fills `size` bytes of RUNS and their BLOCKS, for the rows from byte `rows` of ORDER on. The first
 * `whole` bytes are whole blocks of inner runs in every lane. In the rest, the bound stands in for
 * any run that is not inner: no wall falls there. Returns the greatest runs that lanes of i32 saw.
 */
export function findRuns<T>(
  ints: bool,
  rows: usize,
  lengths: v128,
  whole: usize,
  size: usize,
  blockSize: usize,
): v128 {
  let last = i32x4.splat(0);
  v128.store(RUNS, last);
  let most = readBlocks<T>(ints, rows, 0, whole, blockSize);
  let sums = v128.load(SUMS);
  let highSums = v128.load(HIGH_SUMS);
  // Past its row's end a lane reads other values, so only the runs of this call count.
  readBlocks<T>(ints, rows, whole, size, blockSize);

  const one = i16x8.splat(1);
  let valuesLeft = i16x8.sub(lengths, i16x8.splat(<i16>(whole / 16)));
  let beforeLast = v128.load(whole, RUNS);
  let block = (whole / blockSize) * BLOCK_ENTRY;
  const bound = v128.splat<T>(runBound<T>());
  for (let at = whole; at < size; block += BLOCK_ENTRY) {
    // They change places at each step, so after an even number they are where they began.
    let least = bound;
    let leastOther = bound;
    for (const stop = min(at + blockSize, size); at < stop; at += 16) {
      const run = v128.load(at, RUNS + 16);
      const isInner = i16x8.gt_s(valuesLeft, one);
      last = v128.bitselect(run, last, i16x8.eq(valuesLeft, one));
      beforeLast = v128.bitselect(run, beforeLast, isInner);
      valuesLeft = i16x8.sub(valuesLeft, one);

      const inner = v128.bitselect(run, bound, isInner);
      v128.store(at, inner, RUNS + 16);
      const lowered = lesser<T>(least, inner);
      least = leastOther;
      leastOther = lowered;
      sums = v128.add<T>(sums, v128.and(run, isInner));
      if (!hasTwoLanes<T>()) {
        highSums = i32x4.add(highSums, i32x4.shr_s(v128.and(run, isInner), 16));
        most = i32x4.max_s(most, inner);
      }
    }
    v128.store(block, least, BLOCKS);
    v128.store(block, leastOther, BLOCKS + 16);
  }
  v128.store(LAST_RUNS, last);
  v128.store(RUNS_BEFORE_LAST, beforeLast);
  v128.store(SUMS, sums);
  v128.store(HIGH_SUMS, highSums);
  return most;
}

/** The total of the row in this lane. Each value is the sum of two neighbouring runs. */
export function totalIn<T>(lane: i32): f64 {
  let sum = <f64>get<T>(SUMS, lane);
  if (!hasTwoLanes<T>()) {
    // The low halves sum to less than 2^16 × the length, which fits 31 bits.
    const high = get<i32>(HIGH_SUMS, lane);
    sum = <f64>high * 65536 + <f64>(get<i32>(SUMS, lane) - (high << 16));
  }
  return 2 * sum + <f64>get<T>(LAST_RUNS, lane);
}

function readBlocks<T>(ints: bool, rows: usize, at: usize, end: usize, blockSize: usize): v128 {
  if (isFloat<T>() && ints) return readBlocksOf<i32, T>(rows, at, end, blockSize);
  return readBlocksOf<T, T>(rows, at, end, blockSize);
}

// Fills RUNS and BLOCKS from `at` up to `end`, and sets the sums to those of these runs alone.
// Lanes of i32 return the greatest.
function readBlocksOf<S, T>(rows: usize, at: usize, end: usize, blockSize: usize): v128 {
  const skipped = (at / 16) * sizeof<S>();
  // Two lanes hold rows a and c, and four hold a to d.
  let a = rowAddress<S>(rowIn(rows, 0)) + skipped;
  let b = rowAddress<S>(rowIn(rows, 1)) + skipped;
  let c = hasTwoLanes<T>() ? b : rowAddress<S>(rowIn(rows, 2)) + skipped;
  let d = hasTwoLanes<T>() ? a : rowAddress<S>(rowIn(rows, 3)) + skipped;
  let run = v128.load(at, RUNS);
  let most = i32x4.splat(0);
  let sums = most;
  let highSums = most;
  for (let block = (at / blockSize) * BLOCK_ENTRY; at < end; block += BLOCK_ENTRY) {
    let leastOdd = v128.splat<T>(runBound<T>());
    let leastEven = leastOdd;
    const stop = min(at + blockSize, end);
    do {
      const w = loadPairs<S, T>(a, b);
      const x = loadPairs<S, T>(c, d);
      const y = loadNextPairs<S, T>(a, b);
      const z = loadNextPairs<S, T>(c, d);
      const first = firstOfPairs<T>(w, x);
      const second = secondOfPairs<T>(w, x);
      const third = firstOfPairs<T>(y, z);
      const fourth = secondOfPairs<T>(y, z);

      const one = v128.sub<T>(first, run);
      const two = evenRun<T>(run, one, first, second);
      const three = v128.sub<T>(third, two);
      run = evenRun<T>(two, three, third, fourth);
      v128.store(at, one, RUNS + 16);
      v128.store(at, two, RUNS + 32);
      v128.store(at, three, RUNS + 48);
      v128.store(at, run, RUNS + 64);
      leastOdd = lesser<T>(leastOdd, lesser<T>(one, three));
      leastEven = lesser<T>(leastEven, lesser<T>(two, run));

      // That is the sum of the four runs.
      const sum = v128.add<T>(second, fourth);
      sums = v128.add<T>(sums, sum);
      if (!hasTwoLanes<T>()) {
        highSums = i32x4.add(highSums, i32x4.shr_s(sum, 16));
        most = greater<T>(most, greater<T>(greater<T>(one, two), greater<T>(three, run)));
      }
      a += 4 * sizeof<S>();
      b += 4 * sizeof<S>();
      c += 4 * sizeof<S>();
      d += 4 * sizeof<S>();
      at += 64;
    } while (at < stop);
    v128.store(block, leastOdd, BLOCKS);
    v128.store(block, leastEven, BLOCKS + 16);
  }
  v128.store(SUMS, sums);
  v128.store(HIGH_SUMS, highSums);
  return most;
}
