// Both first moves of the window's rows. Each is an end, less the margin of the row that it leaves.
import { HELD_FLOATS, HELD_INTS, HELD_SHORTS } from "./capacity";
import {
  FLOATS,
  get,
  IF_LEFT,
  IF_RIGHT,
  INDICES,
  INTS,
  MARGINS,
  OFFSETS,
  set,
  SHORTS,
  trimRows,
} from "./memory";
import { arrange, solveArranged, solveIfSingle } from "./rows";

/**
 * Fills IF_LEFT, IF_RIGHT and INDICES for `count` rows, and counts those declined. Their IF_LEFT is
 * NaN.
 */
export function solveMoves(count: i32, held: i32): i32 {
  trimRows(0, 0);
  if (arrange(count, held, true)) return 0;
  if (hasEmptyRow(count)) return declineAll(count);

  // Thinning has left the margins of its rows in MARGINS and IF_RIGHT, where the others' join them.
  trimRows(1, 0);
  if (!solveIfSingle(count, held, INTS + sizeof<i32>())) solveArranged();
  memory.copy(IF_LEFT, MARGINS, count * sizeof<f64>());
  memory.copy(MARGINS, IF_RIGHT, count * sizeof<f64>());
  trimRows(0, 1);
  if (!solveIfSingle(count, held, INTS)) solveArranged();

  if (held == HELD_FLOATS) return takeEnds<f64>(FLOATS, count);
  if (held == HELD_SHORTS) return takeEnds<i16>(SHORTS, count);
  return held == HELD_INTS ? takeEnds<i32>(INTS, count) : takeEnds<u32>(INTS, count);
}

function hasEmptyRow(count: i32): bool {
  for (let row = 0; row < count; row++) {
    if (get<i32>(OFFSETS, row) == get<i32>(OFFSETS, row + 1)) return true;
  }
  return false;
}

// An empty row is an error, so the rows before it need no speed.
function declineAll(count: i32): i32 {
  // Eight such bytes make a NaN.
  memory.fill(IF_LEFT, 0xff, count * sizeof<f64>());
  return count;
}

// IF_LEFT and MARGINS have the margins of what each move leaves. Returns how many rows it declined.
function takeEnds<S>(values: usize, count: i32): i32 {
  let declined = 0;
  for (let row = 0; row < count; row++) {
    const first = get<i32>(OFFSETS, row);
    const last = get<i32>(OFFSETS, row + 1) - 1;
    const left = <f64>get<S>(values, first);
    const right = <f64>get<S>(values, last);
    let ifLeft = left - get<f64>(IF_LEFT, row);
    let ifRight = right - get<f64>(MARGINS, row);
    if (isFloat<S>()) {
      // Adding 0 turns -0 into 0.
      ifLeft += 0;
      ifRight += 0;
      // An end was checked as a part of the other end's rest, or else it is itself the margin.
      if (!isSafe(ifLeft) || !isSafe(ifRight)) {
        ifLeft = NaN;
        declined++;
      }
    }
    set<f64>(IF_LEFT, row, ifLeft);
    set<f64>(IF_RIGHT, row, ifRight);
    // A mask, since a branch would be mispredicted every other time.
    set<i32>(INDICES, row, (last - first) & -i32(ifRight > ifLeft));
  }
  return declined;
}

function isSafe(value: f64): bool {
  return abs(value) <= f64.MAX_SAFE_INTEGER && trunc(value) == value;
}
