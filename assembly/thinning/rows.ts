// Which rows of the window are thinned.
import { LONGEST_IN_I32 } from "../lanes/crossovers";
import { get, rowAddress, rowLength, RowRef, rowRef } from "../memory";
import { cutOrder, moveInOrder, orderedRow } from "../order";
import { runBound } from "./runs";
import { solveByThinning } from "./thin";

// A vector on which thinning pays earns a credit, and any other costs one. When none is left, the
// other kernels get the rest of the window. So rows that do not thin cost one try a window at most.
const MOST_CREDIT = 3;
// Rows whose lengths differ by more would waste too much of their vector.
const WIDEST_SPREAD = 256;
// How many steps of a row tell whether it is worth a try.
const SAMPLE = 8;

/**
 * Solves by thinning those of ORDER's `count` rows that suit it and have from `shortest` to
 * `longest` values. It takes them out of ORDER, and returns how many rows that leaves.
 * `lanes` is 4 for lanes of i32, and 2 for lanes of doubles.
 */
export function thinRows(
  ints: bool,
  lanes: i32,
  count: i32,
  shortest: i32,
  longest: i32,
  wantsMoves: bool,
): i32 {
  let place = count;
  while (place > 0 && rowLength(orderedRow(place - 1)) >= shortest) place--;
  let left = place;
  for (let credit = 1; credit > 0 && place + lanes <= count; place += lanes) {
    let least = i32.MAX_VALUE;
    let most = 0;
    for (let lane = 0; lane < lanes; lane++) {
      least = min(least, rowLength(orderedRow(place + lane)));
      most = max(most, rowLength(orderedRow(place + lane)));
    }
    let thinned = 0;
    const fits = most <= min(longest, least + WIDEST_SPREAD);
    if (fits && (credit > 1 || isWorthTrying(ints, lanes, orderedRow(place)))) {
      thinned =
        lanes == 4
          ? solveByThinning<i32>(true, rowRef(place), least, most, wantsMoves)
          : solveByThinning<f64>(ints, rowRef(place), least, most, wantsMoves);
    }
    if (thinned == 0) {
      moveInOrder(left, place, lanes);
      left += lanes;
    }
    // Lanes alone are the faster on rows that stay almost whole. The scan is not.
    const hasPaid = thinned > 0 && (4 * thinned < 3 * most || most > LONGEST_IN_I32);
    credit = hasPaid ? min(credit + 1, MOST_CREDIT) : credit - 1;
  }
  if (left == place) return count;
  moveInOrder(left, place, count - place);
  return cutOrder(left + count - place);
}

// A smooth row does not thin, and lanes of i32 do not hold the runs of a row that jumps too far.
function isWorthTrying(ints: bool, lanes: i32, row: RowRef): bool {
  const length = rowLength(row);
  let rise: f64 = 0;
  let fall: f64 = 0;
  for (let k = length / 3, end = k + SAMPLE; k < end; k++) {
    const step = valueAt(ints, row, k + 1) - valueAt(ints, row, k);
    rise = max(rise, step);
    fall = max(fall, -step);
  }
  // Runs wander like a random walk, and so grow as the root of the length.
  return rise * fall > 0 && (lanes == 2 || rise * sqrt(<f64>length) < 2 * <f64>runBound<i32>());
}

function valueAt(ints: bool, row: RowRef, index: i32): f64 {
  return ints ? <f64>get<i32>(rowAddress<i32>(row), index) : get<f64>(rowAddress<f64>(row), index);
}
