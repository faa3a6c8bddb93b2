// What both backends offer.
import type { Whole } from "../outcome";
import type { ClassicMethod } from "../types";

/** Which view of the window holds its values. */
export type Held = "ints" | "floats";

/** The same for a window of rows, which may also be in `uints`, or taken by `loadShorts`. */
export type HeldRows = Held | "shorts" | "uints";

/** The typed arrays that are narrower than `ints`. */
export type NarrowArray = Int8Array | Uint8Array | Uint8ClampedArray | Int16Array | Uint16Array;

/** A stretch of a row: its residue, in which nothing can fuse, and the sum of its values. */
export interface Piece {
  readonly values: Float64Array | readonly bigint[];
  readonly total: Whole;
}

/** A piece that a kernel made. */
export type FloatPiece = Pick<Piece, "total"> & { readonly values: Float64Array };

/** The moves that were played from the ends of a row. */
export interface PlayedEnds {
  readonly fromLeft: number;
  readonly fromRight: number;
  /** What they gave to whoever moves next, and to the other player. */
  readonly totals: readonly [bigint, bigint];
  /** Whether play cannot go on in this way: no end is a sure move, or a value is declined. */
  readonly isStuck: boolean;
}

/**
 * A fixed window of values, and the kernels that work on it. A backend raises no errors.
 * It declines whatever it cannot solve exactly, invalid values included.
 */
export interface Backend {
  /** The window, for values of any kind. */
  readonly floats: Float64Array;
  /**
   * The window, for values that are known to be 32-bit integers. It may share memory with `floats`.
   */
  readonly ints: Int32Array | Float64Array;
  /** The window, for the values of a Uint32Array. It may share memory with `ints`. */
  readonly uints: Uint32Array | Float64Array;
  /** Row r is the window from `offsets[r]` up to `offsets[r + 1]`. The first offset stays 0. */
  readonly offsets: Int32Array;
  /** The results of `solve`, one a row. The margin of a declined row is NaN. */
  readonly margin: Float64Array;
  readonly first: Float64Array;
  readonly second: Float64Array;
  /** The results of `solveMoves`. The `marginIfLeft` of a declined row is NaN. */
  readonly marginIfLeft: Float64Array;
  readonly marginIfRight: Float64Array;
  readonly index: Uint32Array;
  /** The result of `lines`, which has the window's offsets: 0 for a left move and 1 for a right. */
  readonly side: Uint8Array;
  /**
   * Puts these values at the start of the window, and says in which view. One beyond the safe
   * integers rounds, and stays beyond. It may write on, up to a multiple of 16 values.
   */
  loadInt64?(values: BigInt64Array): Held;
  /** Moves the first `length` values of a view to the one that suits them best, and says which. */
  settle(length: number, from: "uints" | "floats"): Held;
  /** Takes the first `count` rows, if 16-bit lanes suit them. They must then be solved together. */
  loadShorts?(values: NarrowArray, isUnsigned: boolean, count: number): boolean;
  /** Solves `count` rows, and returns how many it declined. */
  solve(count: number, held: HeldRows): number;
  /** The same for both first moves of each row. It declines an empty row. */
  solveMoves(count: number, held: HeldRows): number;
  /** The same for a best line of play of each row. The `margin` of a declined row is NaN. */
  lines(count: number, held: HeldRows): number;
  /** Reduces one or more values, unless it declines. The piece is valid until the next call. */
  reduce(length: number, held: Held): Piece | undefined;
  /**
   * Carries one wall of the record scan through the next values of a row, unless it declines. Its
   * piece has the floors that lasted an odd number of values, and then the floor so far, which
   * rounds if it is not safe. Only WASM has it, since it pays by passing whole blocks.
   */
  wall?(length: number, held: Held, step: 1 | -1, isFirst: boolean): FloatPiece | undefined;
  /**
   * Plays a row whose first and last values lie side by side in the window, for as long as an end
   * is no less than its neighbour and the other end. It leaves at least one value of each side.
   */
  playEnds(leftLength: number, rightLength: number, held: Held): PlayedEnds;
  /**
   * Solves `count` rows by a classic method, up to the first beyond its limits, and counts them.
   */
  classic(count: number, held: HeldRows, method: ClassicMethod): number;
}
