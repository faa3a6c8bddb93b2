// An Arrow column of games in, and a table of results out.
import type { Data, Float64, Int64, Utf8 } from "apache-arrow";
import { Field, makeData, RecordBatch, Schema, Struct, Table } from "apache-arrow";
import { bestMoveBatch, type Options, solveBatch } from "predict-the-winner";
import { renumbered } from "../errors";
import { checkChoice, checkOptionKeys } from "../input/options";
import { chunksOf, type Games, gamesOf, isNull, nextNull, withNullsEmptied } from "./games";
import { numberArray, signCodes, wordArray } from "./results";

/** The fields of `solveColumn`'s table, given its options `bigint` and `moves`. */
export type ColumnResults<Big extends boolean = false, Moves extends boolean = false> = {
  [Name in "margin" | "first" | "second"]: Big extends true ? Int64 : Float64;
} & { [Name in "winner" | (Moves extends true ? "move" : never)]: Utf8 };

type Results = Record<string, Data>;

/**
 * Solves a column of lists of integers, and gives a record for each. A null game gives nulls.
 * With `moves: true`, a record also has the side of the best first move.
 * @example table.assign(solveColumn(table.getChild("nums"), { moves: true }));
 */
export function solveColumn<Big extends boolean = false, Moves extends boolean = false>(
  column: { readonly type: unknown; readonly data: readonly unknown[] } | null,
  options: Options & { readonly bigint?: Big | undefined; readonly moves?: Moves | undefined } = {},
): Table<ColumnResults<Big, Moves>> {
  checkOptionKeys(options, ["method", "backend", "bigint", "moves"]);
  const { moves = false, method, backend, bigint } = options;
  checkChoice("moves", moves);
  // The results keep the column's chunks, so that joining them to its table cuts nothing.
  let done = 0;
  const solved = chunksOf(column).map((chunk) => {
    const solve = (): Results => solveChunk(chunk, { method, backend, bigint }, moves);
    const results = renumbered(solve, (row) => done + row);
    done += chunk.length;
    return results;
  });
  const fields = Object.entries(solved[0]).map(([name, { type }]) => new Field(name, type, true));
  const [schema, type] = [new Schema(fields), new Struct(fields)];
  const batches = solved.map((results) => {
    const children = Object.values(results);
    return new RecordBatch(schema, makeData({ type, length: results.winner.length, children }));
  });
  return new Table(schema, batches);
}

// What a null hides is seldom in the way, so the values are copied only once it has been.
function solveChunk(chunk: Data, options: Options, moves: boolean): Results {
  const games = gamesOf(chunk);
  try {
    return resultsOf(chunk, games, options, moves);
  } catch (error) {
    const { rowIndex } = error as { rowIndex?: number };
    if (rowIndex === undefined || !isNull(chunk, rowIndex)) throw error;
    return resultsOf(chunk, withNullsEmptied(chunk, games), options, moves);
  }
}

function resultsOf(chunk: Data, games: Games, options: Options, moves: boolean): Results {
  const { margin, first, second } = solveBatch(games.batch, options);
  const winners = signCodes(margin);
  const end = chunk.length;
  for (let row = 0; (row = nextNull(chunk, row, end)) < end; row++) winners[row] = 0;
  const winner = wordArray(winners, ["", "second", "tie", "first"]);
  return {
    winner,
    margin: numberArray(margin, winner),
    first: numberArray(first, winner),
    second: numberArray(second, winner),
    ...(moves && { move: wordArray(sideCodes(games, winners, options), ["", "left", "right"]) }),
  };
}

// 1 for left and 2 for right, or 0 for a game that is empty or has no winner.
function sideCodes({ values, startOf }: Games, winners: Uint8Array, options: Options): Uint8Array {
  // An empty row has no move. It has no values either, so dropping its offset drops it.
  const rows = new Int32Array(winners.length);
  const kept = new Int32Array(winners.length + 1);
  let count = 0;
  for (let row = 0; row < winners.length; row++) {
    if (startOf(row) === startOf(row + 1)) continue;
    rows[count++] = row;
    kept[count] = startOf(row + 1);
  }
  const batch = { values, offsets: kept.subarray(0, count + 1) };
  const { index } = renumbered(
    () => bestMoveBatch(batch, options),
    (row) => rows[row],
  );
  const sides = new Uint8Array(winners.length);
  for (let k = 0; k < count; k++) if (winners[rows[k]] !== 0) sides[rows[k]] = 1 + +(index[k] > 0);
  return sides;
}
