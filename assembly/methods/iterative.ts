// Bottom-up DP on the margins of sub-rows. The twin of src/backend/js/iterative.ts.
// The table is filled in whichever order fills the vectors, and only its last line is kept.
import { get, WORK_B } from "../memory";
import { greater } from "../simd";
import { GROUP, length, width } from "./group";

const LINE = WORK_B;

/** The address of the group's margins. */
export function iterative<T>(): usize {
  const end = <usize>length * width;
  if (width == sizeof<T>()) byDiagonals<T>(end);
  else for (let lane: usize = 0; lane < width; lane += 16) byLines<T>(lane, end, width);
  return LINE;
}

// The mover takes an end, and loses whatever margin the rest gives to the opponent.
function margin<T>(left: v128, afterLeft: v128, right: v128, afterRight: v128): v128 {
  return greater<T>(v128.sub<T>(left, afterLeft), v128.sub<T>(right, afterRight));
}

// A row in each lane. Entry j becomes the margin of values i to j. A turn fills the lines of i + 1
// and of i, with each one's last cell in a register, which halves the time.
function byLines<T>(lane: usize, end: usize, next: usize): void {
  const last = lane + end - next;
  let cell = v128.load(last, GROUP);
  v128.store(last, cell, LINE);
  for (let i = <isize>(last - next * (1 + (length & 1))); i >= 0; i -= 2 * next) {
    const left = v128.load(i, GROUP);
    const nextLeft = v128.load(i + next, GROUP);
    let below = nextLeft;
    cell = margin<T>(left, nextLeft, nextLeft, left);
    v128.store(i, left, LINE);
    v128.store(i + next, cell, LINE);
    for (let j = i + 2 * next; j <= <isize>last; j += next) {
      const right = v128.load(j, GROUP);
      below = margin<T>(nextLeft, v128.load(j, LINE), right, below);
      cell = margin<T>(left, below, right, cell);
      v128.store(j, cell, LINE);
    }
  }
  v128.store(lane, cell, LINE);
}

// A row on its own, with neighbouring sub-rows in the lanes. Entry i becomes the margin of values
// i to i + span. Entries past the diagonal's end are never used.
function byDiagonals<T>(end: usize): void {
  for (let i: usize = 0; i < end; i += 16) v128.store(i, v128.load(i, GROUP), LINE);
  for (let span = sizeof<T>(); span < end; span += sizeof<T>()) {
    let i: usize = 0;
    do {
      const afterLeft = v128.load(i, LINE + sizeof<T>());
      const right = v128.load(i + span, GROUP);
      v128.store(i, margin<T>(v128.load(i, GROUP), afterLeft, right, v128.load(i, LINE)), LINE);
      i += 16;
    } while (i < end - span);
  }
}

/**
 * Whether this method is exact on a row in 32 bits, even if the row's total is not.
 * Its swing is the distance between its greatest and least alternating prefix sum.
 * No value exceeds the swing and no margin twice that, so no difference exceeds three times.
 */
export function hasSmallSwing(row: usize, count: i32): bool {
  let sum: i64 = 0;
  let least: i64 = 0;
  let greatest: i64 = 0;
  for (let k = 0; k < count; k++) {
    const value = <i64>get<i32>(row, k);
    sum += k & 1 ? -value : value;
    least = min(least, sum);
    greatest = max(greatest, sum);
  }
  return 3 * (greatest - least) <= i32.MAX_VALUE;
}
