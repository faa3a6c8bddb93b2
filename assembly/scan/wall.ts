// One wall of the record scan. It passes most of a row a block at a time.
import { LEAST_EVEN, LEAST_ODD, RUNS } from "./blocks";
import { get } from "../memory";

/** The block in which the last wall fell for the last time. */
export let lastFall: i32 = 0;

// The wall so far. Each loop works on a copy of its own, which the engine then keeps in registers.
let wallFloor: i64 = 0;
// The floor falls at the next value if that is below this level.
let wallLevel: i64 = 0;
// Where the floor is written.
let wallEnd: usize = 0;
// What the next fall adds to that: 8 while the floor has lasted an odd number of values, or else 0.
let wallOdd: usize = 0;

/** Starts a new wall at a row's first or last value. */
export function startWall<S>(row: usize, length: i32, step: i32): void {
  wallLevel = wallFloor = <i64>get<S>(row, step > 0 ? 0 : length - 1);
  wallOdd = 0;
}

/**
 * Carries the wall through blocks `from` up to `to` in the direction `step`. Writes to `out`, as
 * i64, each floor that lasted an odd number of values, then the last floor, and returns how many.
 */
export function wall<S>(
  row: usize,
  length: i32,
  blockBits: i32,
  from: i32,
  to: i32,
  step: i32,
  out: usize,
): i32 {
  wallEnd = out;
  lastFall = from;
  let block = from;
  do {
    const before = wallFloor;
    const start = block << blockBits;
    const count = min(1 << blockBits, length - start);
    const first = row + <usize>(step > 0 ? start : start + count - 1) * sizeof<S>();
    readValues<S>(first, count, step * <i32>sizeof<S>());
    lastFall = select(block, lastFall, wallFloor < before);
    block = passBlocks(block + step, to, step);
  } while (block != to);
  store<i64>(wallEnd, wallFloor);
  return ((<i32>(wallEnd - out)) >> 3) + 1;
}

// Falls are frequent here, so masks stand in for branches.
function readValues<S>(at: usize, count: i32, stride: i32): void {
  let floor = wallFloor;
  let level = wallLevel;
  let end = wallEnd;
  let odd = wallOdd;
  const stop = at + count * stride;
  do {
    const rise = <i64>load<S>(at) - level;
    // All ones if the floor falls, and otherwise 0.
    const falls = rise >> 63;
    store<i64>(end, floor);
    const kept = (<usize>falls) & odd;
    end += kept;
    // An old floor has now lasted a value more. A new one has lasted one, which is odd.
    odd ^= kept ^ 8;
    level = floor + rise;
    floor += rise & falls;
    at += stride;
  } while (at != stop);
  wallFloor = floor;
  wallLevel = level;
  wallEnd = end;
  wallOdd = odd;
}

// Falls at one parity are an even distance apart, so within a block the last stands for all.
// Returns the first block in which the floor falls at both parities, or else `to`.
function passBlocks(block: i32, to: i32, step: i32): i32 {
  const runs = step > 0 ? RUNS : RUNS + 8;
  const leastOdd = wallLevel - get<i64>(runs, block);
  // The least run of the last fall's parity, that of the other parity, and their lists.
  let same = wallOdd ? wallFloor - leastOdd : leastOdd;
  let other = wallFloor - same;
  let sameList = wallOdd ? LEAST_EVEN : LEAST_ODD;
  let otherList = wallOdd ? LEAST_ODD : LEAST_EVEN;
  let fell = lastFall;
  for (; block != to; block += step) {
    const nextOther = get<i64>(otherList, block);
    const nextSame = get<i64>(sameList, block);
    if (nextOther >= other) {
      fell = select(block, fell, nextSame < same);
      same = min(same, nextSame);
      continue;
    }
    if (same > nextSame) break;
    store<i64>(wallEnd, same + other);
    wallEnd += 8;
    wallOdd ^= 8;
    other = same;
    same = nextOther;
    sameList = otherList;
    otherList ^= LEAST_EVEN ^ LEAST_ODD;
    fell = block;
  }
  lastFall = fell;
  wallFloor = same + other;
  wallLevel = (wallOdd ? other : same) + get<i64>(runs, block);
  return block;
}
