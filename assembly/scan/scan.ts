// The record scan: one row to its residue, in linear time. The twin of src/backend/js/scan.ts.
import { SMALLEST_BLOCK, sumUpBlocks } from "./blocks";
import { get, RESIDUE, set, WORK_B } from "../memory";
import { lastFall, startWall, wall } from "./wall";

const LARGEST_BLOCK = 128;
const RIGHT_WALL = WORK_B;

/** The total of the row that `scan` saw last. */
export let scannedTotal: f64 = 0;

/**
 * Writes the residue of a non-empty row to RESIDUE, and returns its size.
 * Exact while the magnitudes sum to a safe integer.
 */
export function scan<S>(row: usize, length: i32): i32 {
  const blockBits = sumUp<S>(row, length);
  const lastBlock = (length - 1) >> blockBits;
  startWall<S>(row, length, 1);
  const left = wall<S>(row, length, blockBits, 0, lastBlock + 1, 1, RESIDUE);
  startWall<S>(row, length, -1);
  let right = wall<S>(row, length, blockBits, lastBlock, lastFall - 1, -1, RIGHT_WALL);
  // A residue has its row's parity. That decides whether the right wall's last floor belongs.
  right -= (left + right - length) & 1;
  floorsToDoubles(left);
  const last = left + right - 1;
  for (let k = 0; k < right; k++) set<f64>(RESIDUE, last - k, <f64>get<i64>(RIGHT_WALL, k));
  return left + right;
}

/**
 * Carries one wall through the next piece of a longer row, in the direction `step`.
 * Writes its floors to RESIDUE as `wall` does, and returns how many.
 * Exact while the row's magnitudes sum to an i64.
 */
export function extendWall<S>(piece: usize, length: i32, step: i32, isFirst: bool): i32 {
  const blockBits = sumUp<S>(piece, length);
  const blocks = ((length - 1) >> blockBits) + 1;
  if (isFirst) startWall<S>(piece, length, step);
  const from = step > 0 ? 0 : blocks - 1;
  const count = wall<S>(piece, length, blockBits, from, from + step * blocks, step, RESIDUE);
  floorsToDoubles(count);
  return count;
}

// Sums up a row and its blocks, and returns the logarithm of their size.
function sumUp<S>(row: usize, length: i32): i32 {
  // A few blocks are read value by value and the rest cost a step each, so the best size is a root.
  const blockBits = min(max((33 - clz(length)) >> 1, ctz(SMALLEST_BLOCK)), ctz(LARGEST_BLOCK));
  const wholeBlocks = length >> blockBits;
  let total = sumUpBlocks<S>(row, wholeBlocks, 1 << blockBits);
  for (let k = wholeBlocks << blockBits; k < length; k++) total += <i64>get<S>(row, k);
  scannedTotal = <f64>total;
  return blockBits;
}

function floorsToDoubles(count: i32): void {
  for (let k = 0; k < count; k++) set<f64>(RESIDUE, k, <f64>get<i64>(RESIDUE, k));
}

/** The margin of the residue in RESIDUE, on which taking the larger end is best play. */
export function greedyMargin(size: i32): f64 {
  let margin: f64 = 0;
  let sign: f64 = 1;
  for (let left = 0, right = size - 1; left <= right; sign = -sign) {
    const isLeft = get<f64>(RESIDUE, left) >= get<f64>(RESIDUE, right);
    margin += sign * get<f64>(RESIDUE, isLeft ? left++ : right--);
  }
  return margin;
}
