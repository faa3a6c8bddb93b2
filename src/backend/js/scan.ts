// The record scan: a row to its residue, in linear time. The twin of assembly/scan/,
// and tuned like them: docs/algorithms.md has the plain form and the reasons.
// Exact while the magnitudes sum to a safe integer. `| 0` spares the engine its overflow checks.
import { WINDOW_VALUES } from "../../../assembly/capacity";

/** Where the residue starts. Sharing one array with the window halves the engine's checks. */
export const RESIDUE = WINDOW_VALUES;

/** Falls come in bursts. After one, this many values are read without branching on them. */
export const BURST = 32;

/** What the left wall of the last scan found: the row's total, and the place of its last fall. */
export const scanned = { total: NaN, lastFall: 0 };

/**
 * Reduces `memory` from `start` up to `end`.
 * Writes the residue from RESIDUE on, and returns its size.
 */
export function scan(memory: Float64Array, start: number, end: number): number {
  const length = end - start;
  if (length === 0) {
    scanned.total = 0;
    return 0;
  }
  const left = wall(memory, start, length, 1, RESIDUE);
  let right = wall(memory, end - 1, length - 1 - scanned.lastFall, -1, RESIDUE + left);
  // A residue has its row's parity. That decides whether the right wall's last floor belongs.
  right -= (left + right - length) & 1;
  for (let i = RESIDUE + left, j = i + right - 1; i < j; i++, j--) {
    const outer = memory[i];
    memory[i] = memory[j];
    memory[j] = outer;
  }
  return left + right;
}

// Reads `count` values from `at` on, in the direction `step`. Writes from `out` on each floor that
// lasted an odd number of values, then the last floor, and returns how many it wrote.
function wall(memory: Float64Array, at: number, count: number, step: number, out: number): number {
  let floor = memory[at];
  // The floor falls at the next value if that is below this level.
  let level = floor;
  let total = floor + 0;
  let lastFall = 0;
  let end = out;
  for (let read = 1; read < count;) {
    // Value by value. Falls are frequent here, so masks stand in for branches.
    for (const stop = Math.min(read + BURST, count); read < stop; read = (read + 1) | 0) {
      at = (at + step) | 0;
      const value = memory[at];
      const rise = value - level;
      // How long the floor lasted if it falls here, and otherwise 0.
      const lasted = Math.imul(read - lastFall, +(rise < 0));
      memory[end] = floor;
      end = (end + (lasted & 1)) | 0;
      lastFall = (lastFall + lasted) | 0;
      level = floor + rise;
      floor += (rise - Math.abs(rise)) * 0.5;
      total += value;
    }
    // Far into a row the floor seldom falls, and values pass two at a time.
    for (const last = count - 1; read < last; read = (read + 2) | 0) {
      const to = (at + step + step) | 0;
      const next = memory[(at + step) | 0];
      const after = memory[to];
      const levelAfter = level + (after - next);
      if (next < level || levelAfter < floor) break;
      level = levelAfter;
      total += next + after;
      at = to;
    }
  }
  if (step > 0) {
    scanned.total = total;
    scanned.lastFall = lastFall;
  }
  memory[end] = floor;
  return end - out + 1;
}
