// The memory map. Nothing is allocated and the memory never grows: asconfig.json fixes its size.
import { WINDOW_ROWS, WINDOW_VALUES } from "./capacity";
import { highPair } from "./simd";

// Vector loops run past the end of their data, by less than this. What they find there is ignored.
const SLACK: usize = 4096 + 192;

/** The window: i32 or f64 values, as the caller says. */
export const VALUES: usize = 1024; // The optimiser assumes that nothing lies below.
/** i32: row r is the values from OFFSETS[r] up to OFFSETS[r + 1]. */
export const OFFSETS: usize = VALUES + WINDOW_VALUES * 8 + SLACK;
/** f64 results, one a row. */
export const MARGINS: usize = OFFSETS + WINDOW_ROWS * 4 + SLACK;
export const FIRSTS: usize = MARGINS + WINDOW_ROWS * 8 + SLACK;
export const SECONDS: usize = FIRSTS + WINDOW_ROWS * 8 + SLACK;
/** The rows, shortest first. */
export const ORDER: usize = SECONDS + WINDOW_ROWS * 8 + SLACK;
/** f64: the residue that the scan leaves. */
export const RESIDUE: usize = ORDER + WINDOW_ROWS * 4 + SLACK;
/** Two work areas, each the size of the window. They hold nothing between kernels. */
export const WORK_A: usize = RESIDUE + WINDOW_VALUES * 8 + SLACK;
export const WORK_B: usize = WORK_A + WINDOW_VALUES * 8 + SLACK;
/** f64: the table of `memo` and `bitmask`, (MEMO_LENGTH / 2)² entries. Untouched until they run. */
export const TABLE: usize = WORK_B + WINDOW_VALUES * 8 + SLACK;

/** Element `index` of the array of T at `base`. */
export function get<T>(base: usize, index: i32): T {
  return load<T>(base + <usize>index * sizeof<T>());
}

/** Writes element `index` of the array of T at `base`. */
export function set<T>(base: usize, index: i32, value: T): void {
  store<T>(base + <usize>index * sizeof<T>(), value);
}

/** A row of the window, as four times its index: that is its place in OFFSETS. */
export type Row = usize;

// How many values are left out at the start of every row.
let skipped: usize = 0;
/** How many are left out of every row in all: 1 after a move, or else 0. */
export let dropped: i32 = 0;

/** Leaves out this many values at the start of every row, and this many at its end. */
export function trimRows(left: i32, right: i32): void {
  skipped = left;
  dropped = left + right;
}

/** How many values a row has. */
export function rowLength(row: Row): i32 {
  return load<i32>(row, OFFSETS + 4) - load<i32>(row, OFFSETS) - dropped;
}

/** The address of a row, whose values are of type S. */
export function rowAddress<S>(row: Row): usize {
  return VALUES + (load<usize>(row, OFFSETS) + skipped) * sizeof<S>();
}

/** Stores a row's results. total + margin is even and below 2^54, so it is exact. */
export function setOutcome(row: Row, margin: f64, total: f64): void {
  const first = (total + margin) * 0.5;
  store<f64>(row << 1, margin, MARGINS);
  store<f64>(row << 1, first, FIRSTS);
  store<f64>(row << 1, total - first, SECONDS);
}

/** Stores the results of four rows from `row` on, given in 32-bit lanes. */
export function setFourOutcomes(row: Row, firsts: v128, totals: v128): void {
  const seconds = i32x4.sub(totals, firsts);
  setTwoOutcomes(row << 1, firsts, seconds);
  setTwoOutcomes((row << 1) + 16, highPair(firsts), highPair(seconds));
}

function setTwoOutcomes(at: usize, firstInts: v128, secondInts: v128): void {
  const firsts = f64x2.convert_low_i32x4_s(firstInts);
  const seconds = f64x2.convert_low_i32x4_s(secondInts);
  v128.store(at, f64x2.sub(firsts, seconds), MARGINS);
  v128.store(at, firsts, FIRSTS);
  v128.store(at, seconds, SECONDS);
}
