// A best line of play for one row. The twin of assembly/lines.ts: it finds the same groups, but by
// the record scan, which suits scalar code. docs/algorithms.md has the reasons.
// Exact while the magnitudes sum to a safe integer. `| 0` spares the engine its overflow checks.
import { BURST } from "./scan";

/** Finds the lines of rows of up to a given length. */
export class LineFinder {
  // The value of each group, and how many values lie up to its end, from its wall's side.
  readonly #floors: Float64Array;
  readonly #ends: Int32Array;

  constructor(longest: number) {
    this.#floors = new Float64Array(longest);
    this.#ends = new Int32Array(longest);
  }

  /** Sets `sides` to 1 for each move from the right, at the same positions as the row's values. */
  markRightMoves(values: Float64Array, start: number, end: number, sides: Uint8Array): void {
    if (start === end) return;
    const floors = this.#floors;
    const ends = this.#ends;
    const seam = this.#findGroups(values, start, end - start, 1, 0);
    const rest = end - start - ends[seam - 1];
    const count = rest > 0 ? this.#findGroups(values, end - 1, rest, -1, seam) : seam;

    // The larger group is taken whole. The left wall has the least of all, and so lasts to the end.
    for (let left = 0, right = seam, taken = 0; right < count; right++) {
      while (floors[left] >= floors[right]) left++;
      const first = left === 0 ? start : start + ends[left - 1];
      for (const last = ends[right]; taken < last; taken++) sides[first + taken] = 1;
    }
  }

  // Reads `count` values from `at` on, in the direction `step`. Writes a group from `out` on for
  // each floor that lasted an odd number of values and for the last floor, and returns their end.
  #findGroups(values: Float64Array, at: number, count: number, step: number, out: number): number {
    const floors = this.#floors;
    const ends = this.#ends;
    // Rises are whole, so a rise of 0 counts as a fall on the left wall, and not on the right.
    const tie = step * 0.5;
    let floor = values[at];
    let level = floor;
    let lastFall = 1;
    for (let read = 1; read < count;) {
      for (const stop = Math.min(read + BURST, count); read < stop;) {
        at = (at + step) | 0;
        read = (read + 1) | 0;
        const rise = values[at] - level;
        // How long the floor lasted if it falls here, and otherwise 0.
        const lasted = Math.imul(read - lastFall, +(rise < tie));
        floors[out] = floor;
        ends[out] = lastFall;
        out = (out + (lasted & 1)) | 0;
        lastFall = (lastFall + lasted) | 0;
        level = floor + rise;
        floor += (rise - Math.abs(rise)) * 0.5;
      }
      for (const last = count - 1; read < last; read = (read + 2) | 0) {
        const to = (at + step + step) | 0;
        const next = values[(at + step) | 0];
        const levelAfter = level + (values[to] - next);
        if (next <= level || levelAfter <= floor) break;
        level = levelAfter;
        at = to;
      }
    }
    floors[out] = floor;
    ends[out] = lastFall;
    return out + 1;
  }
}
