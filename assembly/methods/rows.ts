// Solves the rows in the window by a classic method, in groups of one length.
import { ITERATIVE, MEMO, MEMO_LENGTH } from "../capacity";
import { get, RowRef, rowAddress, rowLength, setOutcome, valueCount, ZEROS } from "../memory";
import { areAlike, rowIn, sortByLength } from "../order";
import { isExact, largestInWindow } from "../survey";
import { bitmask } from "./bitmask";
import { gather, length, twoTotals } from "./group";
import { hasSmallSwing, iterative } from "./iterative";
import { memo } from "./memo";

// A group of short rows keeps to these, and so to the cache.
const GROUP_ROWS = 64;
const GROUP_VALUES = 1024;

/**
 * Solves `count` rows, up to the first that has more than `longest` values or is not exact in
 * doubles, and returns how many that was. The window holds i32 if `ints`, and otherwise f64.
 */
export function solveByMethod(method: i32, count: i32, ints: bool, longest: i32): i32 {
  let end: RowRef = 0;
  for (; end < <RowRef>count * 4 && rowLength(end) <= longest; end += 4) {
    if (!ints && !isExact(rowAddress<f64>(end), rowLength(end))) break;
  }
  sortByLength(end, areAlike(end));
  const values = valueCount(end);
  const largest = ints ? largestInWindow<i32>(values) : largestInWindow<f64>(values);
  for (let at: usize = 0; at < end;) {
    const rows = groupSize(method, at, end);
    const fitsI32 =
      rowLength(rowIn(at, 0)) * largest <= i32.MAX_VALUE ||
      (method == ITERATIVE && haveSmallSwings(ints, at, rows));
    if (fitsI32) solveGroup<i32>(method, ints, at, rows);
    else solveGroup<f64>(method, ints, at, rows);
    at += rows * 4;
  }
  return <i32>(end >> 2);
}

// How many rows of ORDER, from byte `at` on, make the next group.
function groupSize(method: i32, at: usize, end: usize): i32 {
  const count = rowLength(rowIn(at, 0));
  // Long rows suit `iterative` alone. Those of `memo` go together, as far as its table has room.
  const least = method != MEMO ? 1 : 2 * count > MEMO_LENGTH ? 2 : 4;
  const fitting = max((GROUP_VALUES / (count + 1)) & ~3, least);
  const most = min(min(fitting, GROUP_ROWS), (<i32>(end - at)) >> 2);
  let rows = 1;
  while (rows < most && rowLength(rowIn(at, rows)) == count) rows++;
  return rows;
}

function haveSmallSwings(ints: bool, at: usize, rows: i32): bool {
  for (let k = 0; k < rows; k++) {
    const row = rowIn(at, k);
    const address = ints ? rowAddress<i32>(row) : rowAddress<f64>(row);
    if (!hasSmallSwing(ints, address, rowLength(row))) return false;
  }
  return true;
}

function solveGroup<T>(method: i32, ints: bool, at: usize, rows: i32): void {
  if (ints) gather<i32, T>(at, rows);
  else gather<f64, T>(at, rows);
  let results = ZEROS;
  if (length > 0) {
    results = method == ITERATIVE ? iterative<T>() : method == MEMO ? memo<T>() : bitmask<T>();
  }
  for (let k = 0; k < rows; k += 2) {
    const totals = twoTotals<T>(k * sizeof<T>());
    setResult(method, rowIn(at, k), <f64>get<T>(results, k), f64x2.extract_lane(totals, 0));
    if (k + 1 == rows) break;
    setResult(method, rowIn(at, k + 1), <f64>get<T>(results, k + 1), f64x2.extract_lane(totals, 1));
  }
}

// `memo` finds the first player's total, and the others the margin. Adding 0 turns -0 into 0.
function setResult(method: i32, row: RowRef, result: f64, total: f64): void {
  setOutcome(row, (method == MEMO ? result - (total - result) : result) + 0, total);
}
