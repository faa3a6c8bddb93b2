// Rows of one length, side by side: value 0 of every row, then value 1 of every row, and so on. No
// classic method branches on a value, so one loop or recursion serves them all, a row in each lane.
import { rowAddress, rowLength, WORK_A } from "../memory";
import { rowIn } from "../order";
import { firstOfPairs, hasTwoLanes, loadNextPairs, loadPairs, secondOfPairs } from "../simd";

/** The group's values, of the lane type T. */
export const GROUP = WORK_A;

/** How many values each row has. */
export let length: i32 = 0;
/** The bytes from one value of a row to its next. A `lane` is a byte offset below this. */
export let width: usize = 0;

/** Makes a group of `rows` rows, from byte `at` of ORDER on. Their values are of type S. */
export function gather<S, T>(at: usize, rows: i32): void {
  length = rowLength(rowIn(at, 0));
  // Whole vectors, in which the spare lanes are ignored. But a row on its own has no gaps.
  width = rows == 1 ? sizeof<T>() : (<usize>rows * sizeof<T>() + 15) & ~15;
  for (let lane: usize = 0; lane < width; lane += 16) {
    gatherVector<S, T>(at + (lane / sizeof<T>()) * 4, lane, width);
  }
}

function gatherVector<S, T>(at: usize, to: usize, next: usize): void {
  const a = rowAddress<S>(rowIn(at, 0));
  const b = rowAddress<S>(rowIn(at, 1));
  const c = hasTwoLanes<T>() ? b : rowAddress<S>(rowIn(at, 2));
  const d = hasTwoLanes<T>() ? b : rowAddress<S>(rowIn(at, 3));
  const end = <usize>length * sizeof<S>();
  // Four values a turn. Those past the rows' end are never used.
  for (let from: usize = 0; from < end; from += 4 * sizeof<S>(), to += 4 * next) {
    const w = loadPairs<S, T>(a + from, b + from);
    const x = loadPairs<S, T>(c + from, d + from);
    const y = loadNextPairs<S, T>(a + from, b + from);
    const z = loadNextPairs<S, T>(c + from, d + from);
    v128.store(to, firstOfPairs<T>(w, x), GROUP);
    v128.store(to + next, secondOfPairs<T>(w, x), GROUP);
    v128.store(to + 2 * next, firstOfPairs<T>(y, z), GROUP);
    v128.store(to + 3 * next, secondOfPairs<T>(y, z), GROUP);
  }
}

/** The value at `position`, of a vector of rows from `lane` on. */
export function valuesAt(position: i32, lane: usize): v128 {
  return v128.load(<usize>position * width + lane, GROUP);
}

/** The totals of a vector of rows from `lane` on. */
export function totalsAt<T>(lane: usize): v128 {
  const next = width;
  const end = <usize>length * next;
  let totals = i32x4.splat(0);
  for (let at = lane; at < end; at += next) totals = v128.add<T>(totals, v128.load(at, GROUP));
  return totals;
}
