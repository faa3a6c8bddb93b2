// An Arrow column of games in, and a table of results out.
import type { Data } from "apache-arrow";
import { Field, Float64, Int64, makeData, RecordBatch, Schema, Struct, Table } from "apache-arrow";
import { bestMoveBatch, type Options, solveBatch } from "predict-the-winner";
import { renumbered } from "../errors";
import { checkChoice, checkOptionKeys } from "../input/options";
import { chunksOf, type Games, gamesOf, withNullsEmptied, withoutEmpty } from "./games";
import { setNull, validityOf } from "./nulls";
import { sideArray, sideCodes, winnerArray, winnerCodes, type Word } from "./words";

/** The fields of `solveColumn`'s table, given its options `bigint` and `moves`. */
export type ColumnResults<Big extends boolean = false, Moves extends boolean = false> = {
  [Name in "margin" | "first" | "second"]: Big extends true ? Int64 : Float64;
} & { [Name in "winner" | (Moves extends true ? "move" : never)]: Word };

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
    if (rowIndex === undefined || chunk.getValid(rowIndex)) throw error;
    return resultsOf(chunk, withNullsEmptied(chunk, games), options, moves);
  }
}

function resultsOf(chunk: Data, games: Games, options: Options, moves: boolean): Results {
  const { margin, first, second } = solveBatch(games.batch, options);
  const validity = validityOf(chunk);
  return {
    winner: winnerArray(winnerCodes(margin), validity.slice()),
    margin: numberArray(margin, validity.slice()),
    first: numberArray(first, validity.slice()),
    second: numberArray(second, validity.slice()),
    ...(moves && { move: bestSides(games, validity, options) }),
  };
}

function numberArray(data: Float64Array | BigInt64Array, nullBitmap: Uint8Array): Data {
  return data instanceof Float64Array
    ? makeData({ type: new Float64(), data, nullBitmap })
    : makeData({ type: new Int64(), data, nullBitmap });
}

function bestSides(games: Games, validity: Uint8Array, options: Options): Data {
  const { batch, emptyRows } = withoutEmpty(games);
  const { index } = renumbered(
    () => bestMoveBatch(batch, options),
    (found) => emptyRows.reduce((row, empty) => row + +(empty <= row), found),
  );
  const sides = sideCodes(index, index.length + emptyRows.length);
  // From the last empty row back, the sides move up to their own rows.
  for (let k = emptyRows.length - 1, end = index.length; k >= 0; k--) {
    const start = emptyRows[k] - k;
    sides.copyWithin(emptyRows[k] + 1, start, end);
    setNull(validity, emptyRows[k]);
    end = start;
  }
  return sideArray(sides, validity);
}
