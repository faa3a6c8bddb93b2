// Solves the rows in the window, choosing for each the fastest kernel that is exact.
// docs/architecture.md has the choices as a table.
import { LONGEST_UNROLLED, solveByTable } from "../build/table";
import { HELD_FLOATS, HELD_INTS, HELD_SHORTS, HELD_UINTS } from "./capacity";
import { convertUint32s } from "./convert";
import {
  LONGEST_ALONE,
  LONGEST_IN_F64,
  LONGEST_IN_I32,
  LONGEST_THINNED_IN_F64,
  LONGEST_THINNED_IN_I32,
  LONGEST_TOO_SHORT_FOR_I16,
  LONGEST_TOO_SHORT_FOR_I32,
  SHORTEST_THINNED,
  SHORTEST_THINNED_IN_F64,
  SHORTEST_THINNED_IN_I32,
} from "./lanes/crossovers";
import { solveInLanes } from "./lanes/lanes";
import { solveShorts, takeShorts } from "./lanes/shorts";
import { solveSingle } from "./lanes/single";
import { INTS, rowAddress, rowLength, RowRef, valueCount } from "./memory";
import { areAlike, orderedRow, sortRows } from "./order";
import { storeOutcome } from "./outcomes";
import { makeSureMoves, moverTotal, otherTotal, takenLeft, takenRight } from "./scan/ends";
import { greedyMargin, scan, scannedTotal } from "./scan/scan";
import {
  areWithin,
  fitsF64,
  largestInWindow,
  largestMagnitude,
  largestSampled,
  startSurvey,
} from "./survey";
import { thinRows } from "./thinning/rows";
import { runBound } from "./thinning/runs";

// No 32-bit value has a greater magnitude, signed or not.
const LARGEST_32_BITS = <f64>u32.MAX_VALUE;

// What `arrange` leaves for `solveArranged`: how many rows ORDER has, how many values the window
// has, the type in which it holds them, and a bound on their magnitudes.
let unsolved = 0;
let windowValues = 0;
let heldAs = HELD_INTS;
let largest: f64 = 0;

/** Solves `count` rows whose values are `held` in that type, and counts those declined. */
export function solveRows(count: i32, held: i32): i32 {
  if (solveIfSingle(count, held, INTS) || arrange(count, held, false)) return 0;
  return solveArranged();
}

/**
 * Solves a window of one short row, and returns whether it could. Weighing the other kernels would
 * add a fifth to its time. `start` is its address in INTS, which is a constant to each caller.
 */
export function solveIfSingle(count: i32, held: i32, start: usize): bool {
  if (count != 1) return false;
  const length = rowLength(0);
  const ints = held == HELD_INTS;
  if (ints && solveSingle(start, length)) return true;
  if (length > LONGEST_ALONE) return false;
  if (!ints && (held != HELD_FLOATS || !fitsF64(valueCount(count)))) return false;
  sortRows(count, true);
  solveInLanes<f64>(ints, 0, count, LONGEST_ALONE);
  return true;
}

/**
 * Runs the kernels that can find both first moves at once: the table, which takes all the rows or
 * none, and thinning. Returns true if the table took them. If not, ORDER has the rows that are left.
 */
export function arrange(count: i32, held: i32, wantsMoves: bool): bool {
  unsolved = count;
  windowValues = valueCount(count);
  heldAs = held;
  if (held == HELD_SHORTS) return false;

  const isAlike = areAlike(count);
  let isSmall = false;
  if (held == HELD_FLOATS) {
    largest = largestInWindow<f64>(windowValues);
  } else {
    largest = LARGEST_32_BITS;
    startSurvey(windowValues, held == HELD_UINTS);
    isSmall = count > 1 && mayBeShorts(count);
    const forMargins = isSmall ? LONGEST_TOO_SHORT_FOR_I16 : LONGEST_TOO_SHORT_FOR_I32;
    if (isAlike && solveAlike(count, wantsMoves ? LONGEST_UNROLLED : forMargins, wantsMoves)) {
      return true;
    }
  }

  sortRows(count, isAlike);
  if (isSmall && takeShorts<i32>(INTS, held == HELD_UINTS, count)) heldAs = HELD_SHORTS;
  else if (count > 1 && rowLength(orderedRow(count - 1)) >= SHORTEST_THINNED) {
    thinLongRows(wantsMoves);
  }
  return false;
}

// Each type of lane starts at the length from which it beats the kernels that would come after it.
function thinLongRows(wantsMoves: bool): void {
  const ints = settleSigns();
  // For both moves those kernels run twice, so thinning beats them on more lengths.
  const reach = wantsMoves ? 2 : 1;
  const inFourLanes = ints ? longestInI32() : 0;
  if (ints) {
    const shortest = max(min(inFourLanes, SHORTEST_THINNED_IN_I32 / reach), SHORTEST_THINNED);
    unsolved = thinRows(true, 4, unsolved, shortest, LONGEST_THINNED_IN_I32, wantsMoves);
  }
  const shortest = max(inFourLanes + 1, SHORTEST_THINNED_IN_F64 / reach);
  // No run exceeds length × largest.
  const longest = <i32>min<f64>(LONGEST_THINNED_IN_F64 * reach, runBound<f64>() / largest);
  unsolved = thinRows(ints, 2, unsolved, shortest, longest, wantsMoves);
}

/** Solves the rows that `arrange` left, and counts those declined. Their margins are NaN. */
export function solveArranged(): i32 {
  const count = unsolved;
  if (heldAs == HELD_SHORTS) {
    solveShorts(count);
    return 0;
  }
  // A row on its own that `solveIfSingle` left is for the scan.
  let done = 0;
  if (count > 1) {
    if (heldAs != HELD_FLOATS) done = solveInLanes<i32>(true, 0, count, longestInI32());
    if (done == count) return 0;
    const longest = <i32>min<f64>(LONGEST_IN_F64, f64.MAX_SAFE_INTEGER / largest);
    done = solveInLanes<f64>(settleSigns(), done, count, longest);
  }

  const ints = settleSigns();
  let declined = 0;
  for (; done < count; done++) {
    const row = orderedRow(done);
    declined += ints ? solveAlone<i32>(row, largest) : solveAlone<f64>(row, largest);
  }
  return declined;
}

// The longest rows that lanes of i32 take, as far as the first values tell.
function longestInI32(): i32 {
  return <i32>min<f64>(LONGEST_IN_I32, i32.MAX_VALUE / largestSampled);
}

// The table and lanes of i32 check their values as unsigned. Other kernels would misread a large
// one, so this makes those doubles. Returns whether the window then holds i32.
function settleSigns(): bool {
  if (heldAs == HELD_UINTS) heldAs = convertUint32s(windowValues) ? HELD_INTS : HELD_FLOATS;
  return heldAs == HELD_INTS;
}

// Solves rows of one length by the table, unless they are too long or a value too large.
function solveAlike(count: i32, longest: i32, wantsMoves: bool): bool {
  const length = rowLength(0);
  if (length == 0 || length > longest) return false;
  if (length * largestSampled > i32.MAX_VALUE) return false;
  const most = solveByTable(count, length, wantsMoves);
  return areWithin(i32.MAX_VALUE / length, most);
}

// As far as the first values tell, and for rows of the mean length.
function mayBeShorts(count: i32): bool {
  return valueCount(count) * largestSampled < <f64>count * i16.MAX_VALUE;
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
