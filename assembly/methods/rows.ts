// Solves the rows in the window by a classic method, in groups of one length.
import { ITERATIVE, MEMO, MEMO_LENGTH } from "../capacity";
import { get, rowAddress, rowLength, rowRef, valueCount, ZEROS } from "../memory";
import { areAlike, isReordered, rowIn, sortRows } from "../order";
import { storeOutcome, storeOutcomes } from "../outcomes";
import { isExact, largestInWindow } from "../survey";
import { bitmask } from "./bitmask";
import { gather, length, totalsAt, width } from "./group";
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
  // Rows of 32-bit values and of one length are all admitted, or none is.
  const areAllAdmitted = ints && rowLength(0) <= longest && areAlike(count);
  const admitted = areAllAdmitted ? count : countAdmitted(count, ints, longest);
  sortRows(admitted, areAllAdmitted || areAlike(admitted));
  const end = rowRef(admitted);
  const values = valueCount(admitted);
  const largest = ints ? largestInWindow<i32>(values) : largestInWindow<f64>(values);
  for (let at: usize = 0; at < end;) {
    const rows = groupSize(method, at, end);
    const totalsFit = rowLength(rowIn(at, 0)) * largest <= i32.MAX_VALUE;
    if (ints && (totalsFit || (method == ITERATIVE && haveSmallSwings(at, rows)))) {
      gather<i32, i32>(at, rows);
      const results = solveGroup<i32>(method);
      if (totalsFit) storeGroup<i32>(method, at, results);
      else storeWithWideTotals(at, rows, results);
    } else {
      if (ints) gather<i32, f64>(at, rows);
      else gather<f64, f64>(at, rows);
      storeGroup<f64>(method, at, solveGroup<f64>(method));
    }
    at += rows * 4;
  }
  return admitted;
}

// How many of `count` rows come before the first that the method cannot take.
function countAdmitted(count: i32, ints: bool, longest: i32): i32 {
  for (let index = 0; index < count; index++) {
    const row = rowRef(index);
    if (rowLength(row) > longest) return index;
    if (!ints && !isExact(rowAddress<f64>(row), rowLength(row))) return index;
  }
  return count;
}

// How many rows of ORDER, from byte `at` on, make the next group. All have one length.
function groupSize(method: i32, at: usize, end: usize): i32 {
  const count = rowLength(rowIn(at, 0));
  // Long rows suit `iterative` alone. Those of `memo` go together, as far as its table has room.
  const least = method != MEMO ? 1 : 2 * count > MEMO_LENGTH ? 2 : 4;
  const fitting = max((GROUP_VALUES / (count + 1)) & ~3, least);
  const most = min(min(fitting, GROUP_ROWS), (<i32>(end - at)) >> 2);
  if (!isReordered) return most;
  // Long rows are not sorted, so each row's length has to be read.
  let rows = 1;
  while (rows < most && rowLength(rowIn(at, rows)) == count) rows++;
  return rows;
}

function haveSmallSwings(at: usize, rows: i32): bool {
  for (let k = 0; k < rows; k++) {
    const row = rowIn(at, k);
    if (!hasSmallSwing(rowAddress<i32>(row), rowLength(row))) return false;
  }
  return true;
}

// The address of the group's results: the first player's totals by `memo`,
// and otherwise the margins.
function solveGroup<T>(method: i32): usize {
  if (length == 0) return ZEROS;
  return method == ITERATIVE ? iterative<T>() : method == MEMO ? memo<T>() : bitmask<T>();
}

// Spare lanes write the outcomes of later rows, which are solved again, or repeat the last row's.
function storeGroup<T>(method: i32, at: usize, results: usize): void {
  for (let lane: usize = 0; lane < width; lane += 16) {
    const totals = totalsAt<T>(lane);
    // Adding 0 turns -0 into 0.
    const found = v128.add<T>(v128.load(results + lane), i32x4.splat(0));
    const margins = method == MEMO ? v128.sub<T>(found, v128.sub<T>(totals, found)) : found;
    if (width == sizeof<T>()) {
      // A row on its own has only the first lane.
      storeOutcome(rowIn(at, 0), v128.extract_lane<T>(margins, 0), v128.extract_lane<T>(totals, 0));
    } else {
      inline.always(storeOutcomes<T>(at + (lane / sizeof<T>()) * 4, margins, totals));
    }
  }
}

// For rows of small swing, whose margins fit 32 bits though their totals may not.
function storeWithWideTotals(at: usize, rows: i32, margins: usize): void {
  for (let k = 0; k < rows; k++) {
    const values = rowAddress<i32>(rowIn(at, k));
    let total: i64 = 0;
    for (let position = 0; position < length; position++) total += get<i32>(values, position);
    storeOutcome(rowIn(at, k), get<i32>(margins, k), <f64>total);
  }
}
