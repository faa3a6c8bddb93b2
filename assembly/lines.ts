// A best line of play for each row. The twin of src/backend/js/line.ts.
// docs/algorithms.md has the reasons. A vector holds two neighbouring runs, one of each parity.
import { FLOATS, get, INTS, MARGINS, OFFSETS, set, SIDES, WORK_A, WORK_B } from "./memory";
import { loadPairs } from "./simd";
import { isExact } from "./survey";

// A gap is a place between two values, or at an end. It is given as its byte in these two lists.
/** f64: the run at each gap. */
const RUNS = WORK_A;
/** The gap with the least run of the same parity, from this one out to the row's end. */
const LEAST = WORK_B;
const GAP: usize = 8;

/**
 * Fills SIDES for `count` rows, and counts those declined. Their MARGINS are NaN.
 * Exact while a row's magnitudes sum to a safe integer, as those of 32 bits always do.
 */
export function lines(count: i32, ints: bool): i32 {
  let declined = 0;
  // From the last row back, since `fillSides` writes into the row before.
  for (let row = count - 1; row >= 0; row--) {
    const start = get<i32>(OFFSETS, row);
    const length = get<i32>(OFFSETS, row + 1) - start;
    const end = <usize>length * GAP;
    if (ints) {
      findLeastToLeft<i32>(INTS + <usize>start * sizeof<i32>(), end);
    } else {
      const values = FLOATS + <usize>start * sizeof<f64>();
      const isDeclined = !isExact(values, length);
      set<f64>(MARGINS, row, isDeclined ? NaN : 0);
      declined += i32(isDeclined);
      if (isDeclined) continue;
      findLeastToLeft<f64>(values, end);
    }
    if (length > 0) playBackwards(SIDES + start, end);
  }
  return declined;
}

// Fills RUNS and LEAST up to the gap `end`, or one beyond. Of equal runs, the last is the least.
function findLeastToLeft<S>(values: usize, end: usize): void {
  store<f64>(RUNS, 0);
  store<usize>(LEAST, 0);
  const first = <f64>load<S>(values);
  let runs = f64x2(first, <f64>load<S>(values, sizeof<S>()) - first);
  let leastRuns = f64x2(Infinity, 0);
  let leastGaps = i64x2.splat(0);
  let gaps = i64x2(GAP, 2 * GAP);
  let at: usize = 0;
  do {
    leastGaps = i32x4.max_s(leastGaps, v128.and(gaps, f64x2.le(runs, leastRuns)));
    leastRuns = f64x2.pmin(leastRuns, runs);
    v128.store(at, runs, RUNS + GAP);
    v128.store(at, leastGaps, LEAST + GAP);
    // A run exceeds the one before last by as much as its value exceeds the last.
    values += 2 * sizeof<S>();
    const rises = f64x2.sub(
      loadPairs<S, f64>(values, 0),
      loadPairs<S, f64>(values - sizeof<S>(), 0),
    );
    runs = f64x2.add(runs, rises);
    gaps = i32x4.add(gaps, i64x2.splat(2 * GAP));
    at += 2 * GAP;
  } while (at < end);
}

// Fills LEAST from the gap `end` back to the one after `bottom`, or one further.
function findLeastToRight(bottom: usize, end: usize): void {
  let leastRuns = f64x2.splat(Infinity);
  let gaps = i64x2(end - GAP, end);
  let leastGaps = gaps;
  for (let at = <isize>end; at > <isize>bottom; at -= 2 * GAP) {
    const runs = v128.load(at, RUNS - GAP);
    leastGaps = i32x4.min_u(leastGaps, v128.or(gaps, f64x2.le(leastRuns, runs)));
    leastRuns = f64x2.pmin(leastRuns, runs);
    v128.store(at, leastGaps, LEAST - GAP);
    gaps = i32x4.sub(gaps, i64x2.splat(2 * GAP));
  }
}

// Takes the moves back, from the bottom group outward. The lesser neighbour was played the later.
function playBackwards(sides: usize, end: usize): void {
  const one = load<usize>(end, LEAST);
  const other = load<usize>(end, LEAST - GAP);
  let left = min(one, other);
  let right = max(one, other);
  findLeastToRight(right, end);

  let last = sides + (left + end - right) / GAP;
  fillSides(last, sides + end / GAP, false);
  while ((left > 0) & (right < end)) {
    const outerLeft = load<usize>(left, LEAST - GAP);
    const outerRight = load<usize>(right, LEAST + GAP);
    const isRight = groupValue(right, outerRight) <= groupValue(outerLeft, left);
    const mask = -(<usize>isRight);
    left = outerLeft + ((left - outerLeft) & mask);
    right += (outerRight - right) & mask;
    const first = sides + (left + end - right) / GAP;
    fillSides(first, last, isRight);
    last = first;
  }
  fillSides(sides, last, left == 0);
}

function groupValue(start: usize, end: usize): f64 {
  return load<f64>(start, RUNS) + load<f64>(end, RUNS);
}

// It may also write up to 32 bytes before `start`, which earlier moves then overwrite.
function fillSides(start: usize, end: usize, isRight: bool): void {
  const sides = i8x16.splat(i8(isRight));
  do {
    end -= 32;
    v128.store(end, sides);
    v128.store(end, sides, 16);
  } while (end > start);
}
