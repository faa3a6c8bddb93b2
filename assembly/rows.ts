// Solves the rows in the window, choosing for each the fastest kernel that is exact.
import { LONGEST_ALONE, LONGEST_IN_F64, LONGEST_IN_I32, solveInLanes } from "./lanes";
import { MARGINS, OFFSETS, ORDER, Row, rowAddress, rowLength, setOutcome, VALUES } from "./memory";
import { sortByLength } from "./order";
import { greedyMargin, scan, scannedTotal } from "./scan";
import { solveSingle } from "./single";
import { largestMagnitude } from "./survey";

// How many values are looked at before all are.
const SAMPLE = 16;

/** Solves `count` rows and returns how many it declined. A declined row's margin is NaN. */
export function solveRows<S>(count: i32): i32 {
  if (isInteger<S>() && count == 1 && solveSingle(rowLength(0))) return 0;
  const end: Row = count * 4;
  sortByLength(end);
  const longest = count == 1 ? LONGEST_ALONE : LONGEST_IN_I32;
  const values = load<i32>(end, OFFSETS);
  // Only 32-bit lanes need 32-bit values surveyed, and the first few can rule those out.
  const shortest = rowLength(load<Row>(ORDER));
  const needsSurvey =
    isFloat<S>() ||
    (shortest <= longest &&
      shortest * largestMagnitude<S>(VALUES, min(values, SAMPLE)) <= i32.MAX_VALUE);
  const largest = needsSurvey ? largestMagnitude<S>(VALUES, values) : -(<f64>i32.MIN_VALUE);

  const longestInI32 = min<f64>(longest, i32.MAX_VALUE / largest);
  let at = solveInLanes<i32>(isInteger<S>(), 0, end, <i32>longestInI32, <i32>largest);
  if (at >= end) return 0;
  const longestInF64 = min<f64>(min(longest, LONGEST_IN_F64), f64.MAX_SAFE_INTEGER / largest);
  at = solveInLanes<f64>(isInteger<S>(), at, end, <i32>longestInF64, largest);

  let declined = 0;
  for (; at < end; at += 4) declined += solveAlone<S>(load<Row>(at, ORDER), largest);
  return declined;
}

// Returns 1 if it declines the row, else 0.
function solveAlone<S>(row: Row, largest: f64): i32 {
  const address = rowAddress<S>(row);
  const length = rowLength(row);
  if (length == 0) {
    setOutcome(row, 0, 0);
    return 0;
  }
  // The window's largest value may belong to another row.
  if (largest * length > f64.MAX_SAFE_INTEGER) largest = largestMagnitude<S>(address, length);
  if (largest * length > f64.MAX_SAFE_INTEGER) {
    store<f64>(row << 1, NaN, MARGINS);
    return 1;
  }
  const margin = greedyMargin(scan<S>(address, length));
  setOutcome(row, margin, scannedTotal);
  return 0;
}
