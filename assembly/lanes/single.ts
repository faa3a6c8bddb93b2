// One short row on its own. The method is that of lanes.ts, but with no other rows to share a
// vector, four neighbouring values do. Lanes 0 and 2 then hold one parity, and 1 and 3 the other.
import { WORK_A, WORK_B } from "../memory";
import { storeOutcome } from "../outcomes";
import { keepLesser } from "./network";
import { firstOfPairs, highPair, secondOfPairs } from "../simd";

// The longest row on which this beats the scan. docs/architecture.md says how to measure that.
const LONGEST_SINGLE = 300;

const RUNS = WORK_A;
const VALLEY = WORK_B;

/**
 * Solves the window's only row, whose 32-bit values start at the address `row`, unless it is too
 * long or a value too large.
 */
export function solveSingle(row: usize, length: i32): bool {
  if (length > LONGEST_SINGLE) return false;
  // Pads fill the last vector, and one more makes the length odd. The sum of them all fits 32 bits.
  const pad = i32.MAX_VALUE / (length + 5);
  // The first value turns most rows of large values away at once.
  if (abs(load<i32>(row)) > pad) return false;
  const pads = i32x4.splat(pad);
  // After a move from the right, the value that it took lies there.
  const end = row + <usize>length * 4;
  const taken = load<i32>(end);
  v128.store(end, pads);

  const zero = i32x4.splat(0);
  let values = zero;
  let runs = zero;
  let least = i32x4(0, 0, pad, 0);
  let totals = zero;
  let largest = zero;
  let size: usize = 0;
  do {
    const next = v128.load(row + size);
    // A run exceeds the one before last by as much as its value exceeds the last.
    const rises = i32x4.sub(next, oneEarlier(values, next));
    runs = i32x4.add(highPair(runs), i32x4.add(rises, v128.shuffle<i64>(zero, rises, 0, 2)));
    const before = least;
    least = i32x4.min_s(highPair(least), i32x4.min_s(runs, lowPair(runs)));
    v128.store(size, runs, RUNS);
    v128.store(size, i32x4.add(least, oneEarlier(before, least)), VALLEY);
    values = next;
    totals = i32x4.add(totals, values);
    largest = i32x4.max_u(largest, i32x4.abs(values));
    size += 16;
  } while (size < <usize>length * 4);
  store<i32>(end, taken);
  if (v128.any_true(i32x4.gt_u(largest, pads))) return false;

  const bottom = load<i32>(size, VALLEY - 4);
  rightWall(size, pad);
  for (let at = size; at != size + 128; at += 32) {
    v128.store(at, pads, VALLEY);
    v128.store(at, pads, VALLEY + 16);
  }
  const padded = sortedMargin(size) + bottom;
  const total = sum(totals) - (((<i32>size) >> 2) - length) * pad;
  // Each pad turned a margin m into pad - m.
  storeOutcome(0, length & 1 ? padded : pad - padded, total);
  return true;
}

// Raises each floor to that of the values after it, the last pad included.
function rightWall(at: usize, pad: i32): void {
  const lastRun = load<i32>(at, RUNS - 4);
  let least = i32x4.replace_lane(i32x4.splat(lastRun), 0, pad - lastRun);
  do {
    at -= 16;
    const runs = v128.load(at, RUNS);
    const after = least;
    least = i32x4.min_s(lowPair(least), i32x4.min_s(runs, highPair(runs)));
    const floors = i32x4.add(least, v128.shuffle<i32>(least, after, 1, 2, 3, 4));
    v128.store(at, i32x4.max_s(floors, v128.load(at, VALLEY)), VALLEY);
  } while (at > 0);
}

// As in network.ts, but the last two gaps lie within a vector. Pads fill the last eight vectors.
function sortedMargin(size: usize): i32 {
  for (let gap: usize = 0x80000000 >>> clz(size - 1); gap >= 128; gap >>= 1) {
    for (let at: usize = 0; at + gap < size; at = ((at | gap) + 16) & ~gap) {
      v128.store(at, keepLesser<i32>(v128.load(at, VALLEY), VALLEY + at + gap), VALLEY);
    }
  }
  let margins = i32x4.splat(0);
  for (let at: usize = 0; at < size; at += 128) {
    const a = v128.load(at, VALLEY);
    const b = v128.load(at, VALLEY + 16);
    const c = v128.load(at, VALLEY + 32);
    const d = v128.load(at, VALLEY + 48);
    const e = v128.load(at, VALLEY + 64);
    const f = v128.load(at, VALLEY + 80);
    const g = v128.load(at, VALLEY + 96);
    const h = v128.load(at, VALLEY + 112);
    const low = ofFour(i32x4.min_s(a, e), i32x4.min_s(b, f), i32x4.min_s(c, g), i32x4.min_s(d, h));
    const high = ofFour(i32x4.max_s(a, e), i32x4.max_s(b, f), i32x4.max_s(c, g), i32x4.max_s(d, h));
    margins = i32x4.add(margins, i32x4.add(low, high));
  }
  return sum(margins);
}

function ofFour(a: v128, b: v128, c: v128, d: v128): v128 {
  const low = ofTwo(i32x4.min_s(a, c), i32x4.min_s(b, d));
  return i32x4.add(low, ofTwo(i32x4.max_s(a, c), i32x4.max_s(b, d)));
}

// The differences within the four pairs of neighbours that two vectors have once they are sorted.
function ofTwo(a: v128, b: v128): v128 {
  const low = i32x4.min_s(a, b);
  const high = i32x4.max_s(a, b);
  const c = v128.shuffle<i64>(low, high, 0, 2);
  const d = v128.shuffle<i64>(low, high, 1, 3);
  const e = i32x4.min_s(c, d);
  const f = i32x4.max_s(c, d);
  return i32x4.abs(i32x4.sub(firstOfPairs<i32>(e, f), secondOfPairs<i32>(e, f)));
}

function oneEarlier(before: v128, lanes: v128): v128 {
  return v128.shuffle<i32>(before, lanes, 3, 4, 5, 6);
}

function lowPair(lanes: v128): v128 {
  return v128.shuffle<i64>(lanes, lanes, 0, 0);
}

function sum(lanes: v128): i32 {
  lanes = i32x4.add(lanes, highPair(lanes));
  return i32x4.extract_lane(lanes, 0) + i32x4.extract_lane(lanes, 1);
}
