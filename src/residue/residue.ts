// A row of any length, held as its residue and its total. Residues of consecutive pieces join.
import { WINDOW_VALUES } from "../../assembly/capacity";
import type { Piece } from "../backend/interface";
import { greedyMargin } from "../backend/js/greedy";
import { coded, type RowId, rowName } from "../errors";
import { limits } from "../limits";
import { add, type AnyOutcome, outcomeOfTotal, type Whole } from "../outcome";
import { fuse, fused, isPeak, playGreedily } from "./fusion";

const EMPTY = new Float64Array(0);
// Engines allocate an array of this size cheaply.
const FIRST_ROOM = 8;

/** A growing row. Its residue is in doubles for as long as each of its values is safe. */
export class Residue implements Piece {
  total: Whole = 0;
  readonly #id: RowId;
  readonly #length: number;
  #doubles: Float64Array = EMPTY;
  #size: number = 0;
  #bigints: bigint[] | undefined;

  /** `length` is how long the row will be, where that is known. */
  constructor(id: RowId, length: number = 0) {
    this.#id = id;
    this.#length = length;
  }

  get values(): Piece["values"] {
    return this.#bigints ?? this.#doubles.subarray(0, this.#size);
  }

  get size(): number {
    return this.#bigints?.length ?? this.#size;
  }

  /** Appends the next piece. If that throws, the row is as it was. */
  append({ values, total }: Piece): void {
    if (values.length === 0) return;
    const isDone =
      this.#bigints === undefined && values instanceof Float64Array && this.#appendDoubles(values);
    if (!isDone) this.#appendBigints(values);
    this.total = add(this.total, total);
  }

  /** Appends one safe integer, as `append` would. It seldom allocates. */
  appendValue(value: number): void {
    const doubles = this.#doubles;
    let kept = this.#size;
    let seam = value;
    for (; kept >= 2 && isPeak(doubles[kept - 2], doubles[kept - 1], seam); kept -= 2) {
      seam = fused(doubles[kept - 2], doubles[kept - 1], seam);
    }
    // There is no room in doubles once they have given way to bigints, or at the limit.
    if (kept >= doubles.length || Number.isNaN(seam)) {
      this.append({ values: Float64Array.of(value), total: value });
      return;
    }
    doubles[kept] = seam;
    this.#size = kept + 1;
    this.total = add(this.total, value);
  }

  /** How the row ends under best play. */
  outcome(): AnyOutcome {
    const { total, size } = this;
    const doubles = this.#doubles;
    // As a valley is dealt out, the margin stays among its values or within their range.
    const isInDoubles = this.#bigints === undefined;
    if (isInDoubles && (size === 0 || rangeOf(doubles, size) <= Number.MAX_SAFE_INTEGER)) {
      return outcomeOfTotal(greedyMargin(doubles, size), total);
    }
    const bigints = this.#asBigints();
    // The lead of whoever moved last. That is the first player after an odd number of moves.
    let lead = 0n;
    playGreedily(bigints, (index) => (lead = bigints[index] - lead));
    return outcomeOfTotal(size % 2 === 1 ? lead : -lead, total);
  }

  // Neither side can fuse on its own, so all the work is at the seam, and the rest is one copy.
  // If the seam is not safe, it changes nothing and returns false.
  #appendDoubles(right: Float64Array): boolean {
    const left = this.#doubles;
    let kept = this.#size;
    let seam = right[0];
    let next = 1;
    for (;;) {
      if (kept >= 2 && isPeak(left[kept - 2], left[kept - 1], seam)) {
        seam = fused(left[kept - 2], left[kept - 1], seam);
        kept -= 2;
      } else if (kept >= 1 && next < right.length && isPeak(left[kept - 1], seam, right[next])) {
        seam = fused(left[kept - 1], seam, right[next]);
        kept--;
        next++;
      } else if (next + 1 < right.length && isPeak(seam, right[next], right[next + 1])) {
        seam = fused(seam, right[next], right[next + 1]);
        next += 2;
      } else break;
    }
    if (Number.isNaN(seam)) return false;

    const size = kept + 1 + right.length - next;
    this.#checkSize(size);
    if (size > left.length) {
      // A large residue gets all the room that it may need at once: pages cost only when written.
      const room = Math.max(
        size,
        4 * left.length || FIRST_ROOM,
        size > WINDOW_VALUES ? this.#length : 0,
      );
      this.#doubles = new Float64Array(Math.min(room, limits.residue));
      this.#doubles.set(left.subarray(0, kept));
    }
    this.#doubles[kept] = seam;
    this.#doubles.set(right.subarray(next), kept + 1);
    this.#size = size;
    return true;
  }

  #asBigints(): bigint[] {
    if (this.#bigints !== undefined) return this.#bigints;
    return this.#size === 0 ? [] : Array.from<Whole, bigint>(this.values, BigInt);
  }

  #appendBigints(values: Piece["values"]): void {
    let bigints = this.#asBigints();
    // Near the limit, work on a copy that a refusal can drop.
    if (bigints.length + values.length > limits.residue) bigints = bigints.slice();
    for (const value of values) fuse(bigints, BigInt(value));
    this.#checkSize(bigints.length);
    this.#bigints = bigints;
    this.#doubles = EMPTY;
  }

  #checkSize(size: number): void {
    if (size <= limits.residue) return;
    const cause = "A row that keeps rising or falling does that.";
    const message = `The residue of ${rowName(this.#id)} exceeds the limit of ${limits.residue} values. ${cause}`;
    throw coded(RangeError, "ERR_LIMIT_EXCEEDED", message, this.#id);
  }
}

// The distance from a valley's bottom, which a bisection finds, to its higher end.
function rangeOf(valley: Float64Array, size: number): number {
  let bottom = 0;
  for (let last = size - 1; bottom < last;) {
    const middle = (bottom + last) >> 1;
    if (valley[middle] > valley[middle + 1]) bottom = middle + 1;
    else last = middle;
  }
  return Math.max(valley[0], valley[size - 1]) - valley[bottom];
}
