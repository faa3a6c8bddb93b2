// A row as it is seen from one end. docs/variants.md has the reasons.
import { isPeak } from "../residue/fusion";

/**
 * For each position, the first group of the row from there on: a stretch that fuses into one value.
 * The row is taken to end in −∞, so from any position the groups only get smaller.
 */
export class Groups {
  /** The value of the group that starts at each position. */
  readonly value: Float64Array;
  // Where it ends, and where a run of groups from there ends.
  readonly #next: Int32Array;
  readonly #jump: Int32Array;
  // Alternating prefix sums, starting with a plus.
  readonly #sums: Float64Array;

  constructor(row: Float64Array) {
    const end = row.length + 1;
    // One buffer serves all, since allocating is most of the cost for a short row.
    const size = end + 1;
    const buffer = new ArrayBuffer(24 * size);
    const value = new Float64Array(buffer, 0, size).fill(-Infinity, end - 1);
    const sums = new Float64Array(buffer, 8 * size, size);
    const next = new Int32Array(buffer, 16 * size, size).fill(end, end - 1);
    const jump = new Int32Array(buffer, 20 * size, size).fill(end, end - 1);
    this.value = value;
    this.#next = next;
    this.#jump = jump;
    this.#sums = sums;

    // How many groups follow from each position on. The sums take its place afterwards.
    const depth = sums;
    depth[end - 1] = 1;
    for (let at = row.length - 1; at >= 0; at--) {
      let fused = row[at];
      let after = at + 1;
      while (next[after] < end && isPeak(fused, value[after], value[next[after]])) {
        fused += value[next[after]] - value[after];
        after = next[next[after]];
      }
      value[at] = fused;
      next[at] = after;
      depth[at] = depth[after] + 1;
      // Skew-binary jumps: two of one length make one more than twice as long.
      const far = jump[after];
      jump[at] = depth[after] - depth[far] === depth[far] - depth[jump[far]] ? jump[far] : after;
    }

    sums[0] = 0;
    for (let at = 0; at < row.length; at++) {
      sums[at + 1] = sums[at] + (at % 2 === 0 ? row[at] : -row[at]);
    }
  }

  /**
   * Where play from this end stops: it takes the group at `at`, and each next one that is above
   * `rival`, but no value from `limit` on. Logarithmic in the number of groups.
   */
  run(at: number, rival: number, limit: number): number {
    do {
      const far = this.#jump[at];
      at = this.value[far] > rival ? far : this.#next[at];
    } while (at < limit && this.value[at] > rival);
    return Math.min(at, limit);
  }

  /** The mover's margin if the values from `start` up to `end` are taken in that order. */
  margin(start: number, end: number): number {
    const sum = this.#sums[end] - this.#sums[start];
    return start % 2 === 0 ? sum : -sum;
  }
}
