// The best first moves of games of which some may be empty, for `batch` and for Arrow columns.
import { bestMoveBatch, type Options, type TypedArray } from "predict-the-winner";
import { renumbered } from "./errors";

/** Games laid end to end: game k is `values` from `offsets[k]` up to `offsets[k + 1]`. */
export interface RaggedGames {
  readonly values: TypedArray;
  readonly offsets: Int32Array | Float64Array;
}

/** The side of each game's best move: 0 for left, 1 for right, and -1 if the game is empty. */
export function bestSides({ values, offsets }: RaggedGames, options?: Options): Int8Array {
  const sides = new Int8Array(offsets.length - 1).fill(-1);
  // bestMoveBatch refuses an empty row. It has no values, so dropping its offset drops it.
  const played = new Uint32Array(sides.length);
  const ends = offsets.slice();
  let count = 0;
  for (let game = 0; game < sides.length; game++) {
    if (offsets[game] === offsets[game + 1]) continue;
    played[count++] = game;
    ends[count] = offsets[game + 1];
  }

  const batch = { values, offsets: ends.subarray(0, count + 1) };
  const index = new Uint32Array(count);
  renumbered(
    () => bestMoveBatch(batch, { ...options, into: { index } }),
    (row) => played[row],
  );
  // Not Math.sign, whose branch would be mispredicted every other time.
  for (let row = 0; row < count; row++) sides[played[row]] = +(index[row] > 0);
  return sides;
}
