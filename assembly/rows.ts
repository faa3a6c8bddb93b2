// Solves the rows in the window, choosing for each the fastest kernel that is exact.
// docs/architecture.md has the choices as a table.
import { LONGEST_UNROLLED, solveByTable } from "../build/table";
import { HELD_FLOATS, HELD_SHORTS, HELD_UINTS } from "./capacity";
import { convertUint32s } from "./convert";
import {
  LONGEST_ALONE,
  LONGEST_IN_F64,
  LONGEST_IN_I32,
  LONGEST_TOO_SHORT_FOR_I16,
  LONGEST_TOO_SHORT_FOR_I32,
} from "./lanes/crossovers";
import { solveInLanes } from "./lanes/lanes";
import { solveShorts, takeShorts } from "./lanes/shorts";
import { solveSingle } from "./lanes/single";
import { dropped, INTS, rowAddress, rowLength, RowRef, valueCount } from "./memory";
import { areAlike, orderedRow, sortShortRows } from "./order";
import { storeOutcome } from "./outcomes";
import { makeSureMoves, moverTotal, otherTotal, takenLeft, takenRight } from "./scan/ends";
import { greedyMargin, scan, scannedTotal } from "./scan/scan";
import {
  areWithin,
  largestInWindow,
  largestMagnitude,
  largestSampled,
  startSurvey,
} from "./survey";

// No 32-bit value has a greater magnitude, signed or not.
const LARGEST_32_BITS = <f64>u32.MAX_VALUE;

/** Solves `count` rows whose values are `held` in that type, and counts those declined. */
export function solveRows(count: i32, held: i32): i32 {
  if (held == HELD_FLOATS) return solveFloats(count);
  if (held == HELD_SHORTS) solveShorts(count);
  else solveInts(count, held == HELD_UINTS);
  return 0;
}

/** Finds both first moves of rows of 32-bit values in one pass, if the table takes those rows. */
export function solveAlikeMoves(count: i32, isUnsigned: bool): bool {
  startSurvey(valueCount(count), isUnsigned);
  return areAlike(count) && solveAlike(count, LONGEST_UNROLLED, true);
}

// Values of 32 bits are never too large.
function solveInts(count: i32, isUnsigned: bool): void {
  const isAlone = count == 1;
  if (isAlone && !isUnsigned && solveSingle(rowLength(0))) return;

  startSurvey(valueCount(count), isUnsigned);
  const isAlike = areAlike(count);
  const isSmall = !isAlone && mayBeShorts(count);
  const longestInTable = isSmall ? LONGEST_TOO_SHORT_FOR_I16 : LONGEST_TOO_SHORT_FOR_I32;
  if (isAlike && solveAlike(count, longestInTable, false)) return;

  sortShortRows(count, isAlike);
  if (isSmall && takeShorts<i32>(INTS, isUnsigned, count)) return solveShorts(count);

  const fitting = i32.MAX_VALUE / largestSampled;
  const longest = isAlone ? LONGEST_ALONE : LONGEST_IN_I32;
  const done = solveInLanes<i32>(true, 0, count, <i32>min<f64>(longest, fitting));
  if (done == count) return;

  // The kernels so far checked their values as unsigned. The others would misread a large one.
  const ints = !isUnsigned || convertUint32s(valueCount(count));
  solveRest(ints, done, count, LARGEST_32_BITS);
}

// Counts the rows that it declined. Their margins are NaN.
function solveFloats(count: i32): i32 {
  sortShortRows(count, areAlike(count));
  return solveRest(false, 0, count, largestInWindow<f64>(valueCount(count)));
}

// Solves rows of one length by the table, unless they are too long or a value too large.
function solveAlike(count: i32, longest: i32, wantsMoves: bool): bool {
  const length = rowLength(0);
  if (length == 0 || length > longest) return false;
  if (length * largestSampled > i32.MAX_VALUE) return false;
  const stride = <usize>(length + dropped) * sizeof<i32>();
  const most = solveByTable(count, length, stride, wantsMoves);
  return areWithin(i32.MAX_VALUE / length, most);
}

// As far as the first values tell, and for rows of the mean length.
function mayBeShorts(count: i32): bool {
  return valueCount(count) * largestSampled < <f64>count * i16.MAX_VALUE;
}

// Solves ORDER's `count` rows but the first `done`: in lanes of doubles, and then each on its own.
// The window holds i32 if `ints`, and no magnitude exceeds `largest`. Returns how many it declined.
function solveRest(ints: bool, done: i32, count: i32, largest: f64): i32 {
  const fitting = f64.MAX_SAFE_INTEGER / largest;
  const longest = count == 1 ? LONGEST_ALONE : LONGEST_IN_F64;
  done = solveInLanes<f64>(ints, done, count, <i32>min<f64>(longest, fitting));
  let declined = 0;
  for (; done < count; done++) {
    const row = orderedRow(done);
    declined += ints ? solveAlone<i32>(row, largest) : solveAlone<f64>(row, largest);
  }
  return declined;
}

// Returns 1 if it declines the row, else 0.
function solveAlone<S>(row: RowRef, largest: f64): i32 {
  const address = rowAddress<S>(row);
  const length = rowLength(row);
  if (length == 0) {
    storeOutcome(row, 0, 0);
    return 0;
  }
  // The window's largest value may belong to another row.
  if (largest * length > f64.MAX_SAFE_INTEGER) largest = largestMagnitude<S>(address, length);
  if (largest * length > f64.MAX_SAFE_INTEGER) {
    storeOutcome(row, NaN, NaN);
    return 1;
  }
  // A row that rises, falls or makes a valley is played out but for one value. Most stop at once.
  makeSureMoves<S>(address, length, 0, length - 1);
  const moves = takenLeft + takenRight;
  const rest = greedyMargin(scan<S>(address + <usize>takenLeft * sizeof<S>(), length - moves));
  const lead = <f64>(moverTotal - otherTotal) + rest;
  // Not -lead, which would make -0.
  storeOutcome(row, moves & 1 ? 0 - lead : lead, <f64>(moverTotal + otherTotal) + scannedTotal);
  return 0;
}
