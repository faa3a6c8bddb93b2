// A best line of play for many games.
import { readBatch, type Rows } from "./input/layouts";
import { readBatchOptions } from "./input/options";
import { checkValues } from "./input/row";
import { checkLineLength } from "./play";
import { playInBigints, playInDoubles } from "./residue/line";
import { arraysFor, type Fresh, type IntoOption, type Unshared } from "./result-arrays";
import type { Batch, BatchLines, Options } from "./types";
import { forEachWindow } from "./windows";

/** Lines in an array that the library made. */
interface FreshLines extends BatchLines {
  side: Unshared<Uint8Array>;
}

/**
 * The moves that `optimalPlay` gives every row, one byte each: 0 for left and 1 for right. They come
 * row after row, so `side` has an entry for each value. It takes `into` as `solveBatch` does.
 * @example optimalPlayBatch([[1, 5], [], [7, 2, 3]]).side; // Uint8Array [1, 0, 0, 1, 0]
 */
export function optimalPlayBatch<Into extends BatchLines>(
  batch: Batch,
  options: Options & IntoOption<Into, keyof BatchLines>,
): Into;
export function optimalPlayBatch(batch: Batch, options?: Fresh): FreshLines;
export function optimalPlayBatch(batch: Batch, options?: Options): Partial<BatchLines> {
  const { settings, into } = readBatchOptions(options);
  const rows = readBatch(batch);
  const size = { count: countMoves(rows), unit: "move" } as const;
  const { results, targets } = arraysFor<BatchLines>({ side: Uint8Array }, size, rows, into);
  const { side } = targets;
  forEachWindow(settings.backend, rows, {
    marks: "margin",
    window(backend, count, held, _, position) {
      const declined = backend.lines(count, held);
      side?.set(backend.side.subarray(0, backend.offsets[count]), position);
      return declined;
    },
    alone(_backend, slice, _, position) {
      const sides = (side as Uint8Array).subarray(position, position + slice.end - slice.start);
      if (playInDoubles(slice, sides) === undefined) playInBigints(slice, sides);
    },
  });
  return results;
}

function countMoves(rows: Rows): number {
  let moves = 0;
  let index = 0;
  try {
    for (; index < rows.count; index++) {
      const slice = rows.slice(index);
      checkLineLength(slice);
      moves += slice.end - slice.start;
    }
  } catch (error) {
    // As in the other batch functions, an earlier row's error comes first.
    for (let earlier = 0; earlier < index; earlier++) checkValues(rows.slice(earlier));
    throw error;
  }
  return moves;
}
