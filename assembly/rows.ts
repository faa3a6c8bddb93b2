// Solves the rows in the window, choosing for each the fastest kernel that is exact.
import { LONGEST_UNROLLED, solveByTable } from "../build/table";
import { moverTotal, otherTotal, makeSureMoves, takenLeft, takenRight } from "./scan/ends";
import { LONGEST_ALONE, LONGEST_IN_F64, LONGEST_IN_I32 } from "./lanes/crossovers";
import { solveInLanes } from "./lanes/lanes";
import {
  dropped,
  INTS,
  ORDER,
  RowRef,
  rowAddress,
  rowLength,
  setOutcome,
  valueCount,
} from "./memory";
import { areAlike, sortByLength } from "./order";
import { greedyMargin, scan, scannedTotal } from "./scan/scan";
import { solveShorts, takeShorts } from "./lanes/shorts";
import { solveSingle } from "./lanes/single";
import { largestInWindow, largestMagnitude } from "./survey";

// How many values are looked at before all are.
const SAMPLE = 16;

/** Solves `count` rows and returns how many it declined. A declined row's margin is NaN. */
export function solveRows<S>(count: i32): i32 {
  if (isInteger<S>() && count == 1 && dropped == 0 && solveSingle(rowLength(0))) return 0;
  const end: RowRef = count * 4;
  const isAlike = areAlike(end);
  const values = valueCount(end);
  if (isInteger<S>() && isAlike && solveAlike(end, values)) return 0;
  sortByLength(end, isAlike);
  const areShorts = isInteger<S>() && mayBeShorts(end) && takeShorts<i32>(INTS, false, end);
  if (areShorts) return solveShorts(end);
  const longest = count == 1 ? LONGEST_ALONE : LONGEST_IN_I32;
  // Only 32-bit lanes need 32-bit values surveyed, and the first few can rule those out.
  const shortest = rowLength(load<RowRef>(ORDER));
  const needsSurvey =
    isFloat<S>() || (shortest <= longest && fitsI32<S>(shortest, min(values, SAMPLE)));
  const largest = needsSurvey ? largestInWindow<S>(values) : -(<f64>i32.MIN_VALUE);

  const longestInI32 = min<f64>(longest, i32.MAX_VALUE / largest);
  let at = solveInLanes<i32>(isInteger<S>(), 0, end, <i32>longestInI32, <i32>largest);
  if (at >= end) return 0;
  const longestInF64 = min<f64>(min(longest, LONGEST_IN_F64), f64.MAX_SAFE_INTEGER / largest);
  at = solveInLanes<f64>(isInteger<S>(), at, end, <i32>longestInF64, largest);

  let declined = 0;
  for (; at < end; at += 4) declined += solveAlone<S>(load<RowRef>(at, ORDER), largest);
  return declined;
}

// As far as the first values tell, and for rows of the mean length.
function mayBeShorts(end: RowRef): bool {
  const values = valueCount(end);
  return (
    end > 4 && values * largestInWindow<i32>(min(values, SAMPLE)) < <f64>(end >> 2) * i16.MAX_VALUE
  );
}

// Solves rows of one length by the table, unless they are too long or a value too large.
function solveAlike(end: RowRef, values: i32): bool {
  const length = rowLength(0);
  if (length == 0 || length > LONGEST_UNROLLED) return false;
  if (!fitsI32<i32>(length, min(values, SAMPLE))) return false;
  // Checking afterwards saves a pass over the values, if none is negative.
  const bits = solveByTable(end, length, <usize>(length + dropped) * 4);
  const isSmall = !v128.any_true(i32x4.gt_u(bits, i32x4.splat(i32.MAX_VALUE / length)));
  return isSmall || fitsI32<i32>(length, values);
}

// Whether rows of this length fit 32-bit lanes, as far as the window's first values tell.
function fitsI32<S>(length: i32, values: i32): bool {
  return length * largestInWindow<S>(values) <= i32.MAX_VALUE;
}

// Returns 1 if it declines the row, else 0.
function solveAlone<S>(row: RowRef, largest: f64): i32 {
  const address = rowAddress<S>(row);
  const length = rowLength(row);
  if (length == 0) {
    setOutcome(row, 0, 0);
    return 0;
  }
  // The window's largest value may belong to another row.
  if (largest * length > f64.MAX_SAFE_INTEGER) largest = largestMagnitude<S>(address, length);
  if (largest * length > f64.MAX_SAFE_INTEGER) {
    setOutcome(row, NaN, NaN);
    return 1;
  }
  // A row that rises, falls or makes a valley is played out but for one value. Most stop at once.
  makeSureMoves<S>(address, length, 0, length - 1);
  const moves = takenLeft + takenRight;
  const rest = greedyMargin(scan<S>(address + <usize>takenLeft * sizeof<S>(), length - moves));
  const lead = <f64>(moverTotal - otherTotal) + rest;
  // Not -lead, which would make -0.
  setOutcome(row, moves & 1 ? 0 - lead : lead, <f64>(moverTotal + otherTotal) + scannedTotal);
  return 0;
}
