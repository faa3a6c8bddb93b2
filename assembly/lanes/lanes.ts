// Short rows, one in each lane, with no branch that depends on a value.
// Each row is flattened to a valley of the same margin, and a merging network sorts the valley.
// docs/algorithms.md has the reasons.
import { rowAddress, rowLength, RowRef, rowRef } from "../memory";
import { rowIn } from "../order";
import { storeOutcomes } from "../outcomes";
import { hasEightLanes, hasTwoLanes } from "../simd";
import { areWithin } from "../survey";
import { sortedMargin, widestGap } from "./network";
import { leftWall, lengthsOf, oddLanes, padRows, rightWall, startWalls, VALLEY } from "./walls";

// Lanes of i32 check their values after this many vectors at most, so a failed try wastes little.
const VECTORS_AT_ONCE: usize = 32;

/**
 * Solves ORDER's `count` rows but the first `done`, for as long as they have at most `longest`
 * values, and returns how many are then done. `longest` is at most LONGEST_IN_I32, up to which ORDER
 * is sorted. Lanes of doubles read the window of i32 if `ints`, and others that of their own type.
 *
 * Exact while length × largest fits T. Lanes of i32 check that as they go, and stop where it fails.
 * For the others, the caller must know that it holds.
 */
export function solveInLanes<T>(ints: bool, done: i32, count: i32, longest: i32): i32 {
  const end = rowRef(count);
  let at = rowRef(done);
  while (at < end) {
    const length = max(rowLength(rowIn(at, 16 / sizeof<T>() - 1)), 1);
    if (length > longest) break;
    const isMixed = rowLength(rowIn(at, 0)) < length;
    const stop = isMixed ? at + vectorStep<T>() : endOfAlike<T>(at, end, length);
    const bound = largestAllowed<T>(length);
    const most = solveVectors<T>(ints, at, stop, length, isMixed, false, v128.splat<T>(bound));
    if (sizeof<T>() == 4 && !areWithin(<i32>bound, most)) break;
    at = stop;
  }
  return min(<i32>(at / sizeof<RowRef>()), count);
}

/**
 * Solves vectors of rows that all have `length` values, or one mixed vector whose longest row has.
 * No value may exceed `pad`. Lanes of i32 return the greatest that they saw, taken as unsigned.
 *
 * With `isThinned`, it finds only the margins of one vector, whose RUNS and left wall are there.
 */
export function solveVectors<T>(
  ints: bool,
  at: usize,
  stop: usize,
  length: i32,
  isMixed: bool,
  isThinned: bool,
  pad: v128,
): v128 {
  const size = <usize>length * 16;
  // The bottom of a valley is taken last, and needs no sorting.
  // Pads make the rest a multiple of four.
  const sortedSize = (size - 16 + 48) & ~63;
  const gap = widestGap(sortedSize);
  const values = ints ? rowAddress<i32>(0) : rowAddress<T>(0);
  const lengths = isMixed || isThinned ? lengthsOf<T>(at) : i16x8.splat(<i16>length);
  const isOdd = oddLanes(lengths);
  let most = i32x4.splat(0);
  startWalls(pad);
  do {
    if (!isThinned) {
      if (isFloat<T>() && ints) leftWall<i32, T>(values, at, size, pad, most);
      else most = leftWall<T, T>(values, at, size, pad, most);
    }
    const pads = isMixed ? padRows<T>(at, lengths, length, pad) : i32x4.splat(0);
    const bottom = v128.load(size, VALLEY);
    v128.store(size, pad, VALLEY);
    v128.store(size, pad, VALLEY + 16);
    v128.store(size, pad, VALLEY + 32);
    const totals = v128.sub<T>(inline.always(rightWall<T>(size)), pads);
    const padded = v128.add<T>(
      inline.always(sortedMargin<T>(VALLEY + 16, sortedSize, gap)),
      bottom,
    );
    // The mover takes a pad, since no value is greater. So each pad turns a margin m into pad - m.
    // A row of even length has had an odd number of them.
    const margins = v128.bitselect(padded, v128.sub<T>(pad, padded), isOdd);
    inline.always(storeOutcomes<T>(at, margins, totals));
    at += vectorStep<T>();
  } while (at < stop);
  return most;
}

// The bytes of ORDER that one vector's rows take.
function vectorStep<T>(): usize {
  return 4 * (16 / sizeof<T>());
}

function largestAllowed<T>(length: i32): T {
  if (hasTwoLanes<T>()) return <T>(<i64>f64.MAX_SAFE_INTEGER / length);
  return <T>((hasEightLanes<T>() ? <i32>i16.MAX_VALUE : i32.MAX_VALUE) / length);
}

// Where the next whole vectors of rows of this length end in ORDER.
function endOfAlike<T>(at: usize, end: usize, length: i32): usize {
  const step = vectorStep<T>();
  const most = min(at + VECTORS_AT_ONCE * step, (end + step - 1) & -step);
  if (rowLength(rowIn(most - 4, 0)) == length) return most;
  while (rowLength(rowIn(at + step - 4, 0)) == length) at += step;
  return at;
}
