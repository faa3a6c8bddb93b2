// The record scan: one row to its residue, in linear time. src/js/scan.ts is the plain twin.
// Here vectors first sum up each block of values, and most blocks then pass in one step.
import { get, RESIDUE, set, WORK_A, WORK_B } from "./memory";
import { firstOfPairs, greater, laneCount, lesser, loadPairs, secondOfPairs } from "./simd";

const BLOCK = 64;

// One entry a block, of its alternating prefix sums: the last, the greatest after an even count
// of values, and the least after an odd count. Then the plain sum of its values.
const SUMS = WORK_A;
const PEAKS = SUMS + 32768 + 64;
const TROUGHS = PEAKS + 32768 + 64;
const TOTALS = TROUGHS + 32768 + 64;
const RIGHT_WALL = WORK_B;

/** The total of the row that `scan` saw last. */
export let scannedTotal: f64 = 0;

// The block in which the last wall fell for the last time.
let lastFall: i32 = 0;

/**
 * Writes the residue of a non-empty row to RESIDUE, and returns its size.
 * No magnitude exceeds `largest`. Exact while length * largest is a safe integer.
 */
export function scan<S>(row: usize, length: i32, largest: f64): i32 {
  return largest * BLOCK <= i32.MAX_VALUE
    ? scanIn<S, i32>(row, length)
    : scanIn<S, f64>(row, length);
}

/** The margin of the residue in RESIDUE, on which taking the larger end is best play. */
export function greedyMargin(size: i32): f64 {
  let margin: f64 = 0;
  let sign: f64 = 1;
  for (let left = 0, right = size - 1; left <= right; sign = -sign) {
    const takeLeft = get<f64>(RESIDUE, left) >= get<f64>(RESIDUE, right);
    margin += sign * get<f64>(RESIDUE, select(left, right, takeLeft));
    left += i32(takeLeft);
    right -= i32(!takeLeft);
  }
  return margin;
}

function scanIn<S, T>(row: usize, length: i32): i32 {
  const wholeBlocks = length / BLOCK;
  const lastBlock = (length - 1) / BLOCK;
  sumUpBlocks<S, T>(row, wholeBlocks);

  let total: i64 = 0;
  for (let block = 0; block < wholeBlocks; block++) total += <i64>get<T>(TOTALS, block);
  for (let k = wholeBlocks * BLOCK; k < length; k++) total += <i64>get<S>(row, k);
  scannedTotal = <f64>total;

  let size = wall<S, T>(row, length, 0, lastBlock + 1, 1, RESIDUE);
  let right = wall<S, T>(row, length, lastBlock, lastFall - 1, -1, RIGHT_WALL);
  // A residue has its row's parity. That decides whether the right wall's last floor belongs.
  right -= (size + right - length) & 1;
  while (right > 0) set<f64>(RESIDUE, size++, get<f64>(RIGHT_WALL, --right));
  return size;
}

function sumUpBlocks<S, T>(row: usize, count: i32): void {
  const stride = <usize>BLOCK * sizeof<S>();
  const half = stride * (laneCount<T>() / 2);
  for (let block = 0; block < count; block += laneCount<T>()) {
    let sum = i32x4.splat(0);
    let peak = sum;
    let evens = sum;
    let trough = v128.splat<T>(isFloat<T>() ? <T>Infinity : <T>i32.MAX_VALUE);
    const start = row + <usize>block * stride;
    for (let at = start; at < start + stride; at += 2 * sizeof<S>()) {
      const x = loadPairs<S, T>(at, at + stride);
      const y = loadPairs<S, T>(at + half, at + half + stride);
      const even = firstOfPairs<T>(x, y);
      trough = lesser<T>(trough, v128.add<T>(sum, even));
      sum = v128.add<T>(sum, v128.sub<T>(even, secondOfPairs<T>(x, y)));
      peak = greater<T>(peak, sum);
      evens = v128.add<T>(evens, even);
    }
    const entry = <usize>block * sizeof<T>();
    v128.store(entry, sum, SUMS);
    v128.store(entry, peak, PEAKS);
    v128.store(entry, trough, TROUGHS);
    v128.store(entry, v128.add<T>(evens, v128.sub<T>(evens, sum)), TOTALS);
  }
}

// Scans blocks `from` up to `to` in the direction `step`. Writes to `out` each floor that lasted
// an odd number of values, then the last floor, and returns how many it wrote.
function wall<S, T>(row: usize, length: i32, from: i32, to: i32, step: i32, out: usize): i32 {
  let floor = <i64>get<S>(row, step > 0 ? 0 : length - 1);
  let run = floor;
  let lastedOdd = 0;
  let size = 0;
  let fell = from;

  for (let block = from; block != to; block += step) {
    const start = block * BLOCK;
    const count = min(BLOCK, length - start);
    if (count == BLOCK) {
      // Read from the right, every prefix sum is less by the block's sum.
      const sum = <i64>get<T>(SUMS, block);
      const shift = select<i64>(0, sum, step > 0);
      const fallAtEven = run - (<i64>get<T>(TROUGHS, block) - shift);
      const fallAtOdd = <i64>get<T>(PEAKS, block) - shift - (run - floor);
      // Falls at positions of one parity only are an even distance apart: the last stands for all.
      if (min(fallAtEven, fallAtOdd) <= 0) {
        const fall = max(fallAtEven, fallAtOdd);
        run -= sum - 2 * shift;
        if (fall > 0) {
          const atOdd = i32(fallAtOdd > 0);
          set<f64>(out, size, <f64>floor);
          size += lastedOdd ^ atOdd;
          lastedOdd = atOdd;
          floor -= fall;
          run -= select<i64>(0, fall, atOdd);
          fell = block;
        }
        continue;
      }
    }

    // Value by value. Falls are frequent here, so arithmetic stands in for branches.
    const before = floor;
    let at = row + <usize>(step > 0 ? start : start + count - 1) * sizeof<S>();
    for (let left = count; left > 0; left--, at += step * <i32>sizeof<S>()) {
      run = <i64>load<S>(at) - run + floor;
      const falls = i32(run < floor);
      set<f64>(out, size, <f64>floor);
      size += falls & lastedOdd;
      lastedOdd = falls | (lastedOdd ^ 1);
      floor = min(floor, run);
    }
    fell = select(block, fell, floor < before);
  }
  lastFall = fell;
  set<f64>(out, size, <f64>floor);
  return size + 1;
}
