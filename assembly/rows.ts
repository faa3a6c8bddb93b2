// Solves the rows in the window, choosing for each the fastest kernel that is exact.
import { LONGEST_ALONE, LONGEST_IN_F64, LONGEST_IN_I32, paddedLength, solveInLanes } from "./lanes";
import {
  get,
  MARGINS,
  OFFSETS,
  ORDER,
  rowAddress,
  rowLength,
  set,
  setOutcome,
  VALUES,
} from "./memory";
import { sortByLength } from "./order";
import { greedyMargin, scan, scannedTotal } from "./scan";
import { largestMagnitude } from "./survey";

/** Solves `count` rows and returns how many it declined. A declined row's margin is NaN. */
export function solveRows<S>(count: i32): i32 {
  const largest = largestMagnitude<S>(VALUES, get<i32>(OFFSETS, count));
  if (count == 1 && rowLength(0) > LONGEST_ALONE) return solveAlone<S>(0, largest);

  sortByLength(count);

  let declined = 0;
  for (let at = 0; at < count;) {
    const a = get<i32>(ORDER, at);
    const b = get<i32>(ORDER, at + 1);
    const c = get<i32>(ORDER, at + 2);
    const d = get<i32>(ORDER, at + 3);
    const widthOfFour = paddedLength(rowLength(d));
    const widthOfTwo = paddedLength(rowLength(b));
    if (widthOfFour <= LONGEST_IN_I32 && widthOfFour * largest <= i32.MAX_VALUE) {
      solveInLanes<S, i32>(a, b, c, d, widthOfFour, <i32>largest);
      at += 4;
    } else if (widthOfTwo <= LONGEST_IN_F64 && widthOfTwo * largest <= f64.MAX_SAFE_INTEGER) {
      solveInLanes<S, f64>(a, a, b, b, widthOfTwo, largest);
      at += 2;
    } else {
      declined += solveAlone<S>(a, largest);
      at += 1;
    }
  }
  return declined;
}

// Returns 1 if it declines the row, else 0.
function solveAlone<S>(row: i32, largest: f64): i32 {
  const address = rowAddress<S>(row);
  const length = rowLength(row);
  if (length == 0) {
    setOutcome(row, 0, 0);
    return 0;
  }
  // The window's largest value may belong to another row.
  if (largest * length > f64.MAX_SAFE_INTEGER) largest = largestMagnitude<S>(address, length);
  if (largest * length > f64.MAX_SAFE_INTEGER) {
    set<f64>(MARGINS, row, NaN);
    return 1;
  }
  const margin = greedyMargin(scan<S>(address, length));
  setOutcome(row, margin, scannedTotal);
  return 0;
}
