// The memory map. Nothing is allocated and the memory never grows: asconfig.json fixes its size.
import { MEMO_LENGTH, WINDOW_ROWS, WINDOW_VALUES } from "./capacity";

// Vector loops run past the end of their data, by less than this. What they find there is ignored.
const SLACK: usize = 4096 + 192;

/** The window is in one of these three, as the caller says: f64, i32 or i16 values. */
export const FLOATS: usize = 1024; // The optimiser assumes that nothing lies below.
export const INTS: usize = FLOATS + WINDOW_VALUES * 8 + SLACK;
export const SHORTS: usize = INTS + WINDOW_VALUES * 4 + SLACK;
/** i32: row r is the values from OFFSETS[r] up to OFFSETS[r + 1]. */
export const OFFSETS: usize = SHORTS + WINDOW_VALUES * 2 + SLACK;
/** f64 results, one a row. */
export const MARGINS: usize = OFFSETS + WINDOW_ROWS * 4 + SLACK;
export const FIRSTS: usize = MARGINS + WINDOW_ROWS * 8 + SLACK;
export const SECONDS: usize = FIRSTS + WINDOW_ROWS * 8 + SLACK;
/** The margin that each first move leads to, as f64, and the position of the best one, as i32. */
export const IF_LEFT: usize = SECONDS + WINDOW_ROWS * 8 + SLACK;
export const IF_RIGHT: usize = IF_LEFT + WINDOW_ROWS * 8 + SLACK;
export const INDICES: usize = IF_RIGHT + WINDOW_ROWS * 8 + SLACK;
/** A byte for each value of the window: the side of the move with that number in its row. */
export const SIDES: usize = INDICES + WINDOW_ROWS * 4 + SLACK;
/** The rows, in the order that `sortRows` gives them. */
export const ORDER: usize = SIDES + WINDOW_VALUES + SLACK;
/** f64: the residue that the scan leaves. */
export const RESIDUE: usize = ORDER + WINDOW_ROWS * 4 + SLACK;
/** Two work areas, each the size of the window. They hold nothing between kernels. */
export const WORK_A: usize = RESIDUE + WINDOW_VALUES * 8 + SLACK;
export const WORK_B: usize = WORK_A + WINDOW_VALUES * 8 + SLACK;
/** Never written. */
export const ZEROS: usize = WORK_B + WINDOW_VALUES * 8 + SLACK;
/** For `memo` and `bitmask`, and untouched until they run: a byte and a vector for each slot. */
export const KNOWN: usize = ZEROS + SLACK;
export const TABLE: usize = KNOWN + (MEMO_LENGTH * MEMO_LENGTH) / 4 + SLACK;

/** The address of a window whose values are of type S. */
export function windowOf<S>(): usize {
  return isFloat<S>() ? FLOATS : sizeof<S>() == 2 ? SHORTS : INTS;
}

/** Element `index` of the array of T at `base`. */
export function get<T>(base: usize, index: i32): T {
  return load<T>(base + <usize>index * sizeof<T>());
}

/** Writes element `index` of the array of T at `base`. */
export function set<T>(base: usize, index: i32, value: T): void {
  store<T>(base + <usize>index * sizeof<T>(), value);
}

/** Pads `count` values to a multiple of 16, and returns the address at which that ends. */
export function padWithZeros<S>(values: usize, count: i32): usize {
  for (; count & 15; count++) set<S>(values, count, 0);
  return values + <usize>count * sizeof<S>();
}

/** A row of the window, as four times its index: that is its place in OFFSETS. */
export type RowRef = usize;

/** The row with this index. `rowRef(count)` is where `count` rows end, in OFFSETS or in ORDER. */
export function rowRef(index: i32): RowRef {
  return <RowRef>index * 4;
}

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
export function rowLength(row: RowRef): i32 {
  return load<i32>(row, OFFSETS + 4) - load<i32>(row, OFFSETS) - dropped;
}

/** How many values the first `count` rows have in all, with those left out. */
export function valueCount(count: i32): i32 {
  return load<i32>(rowRef(count), OFFSETS);
}

/** The address of a row, whose values are of type S. */
export function rowAddress<S>(row: RowRef): usize {
  return windowOf<S>() + (load<usize>(row, OFFSETS) + skipped) * sizeof<S>();
}
