// An Arrow column of games in, and a table of results out.
import { Data, Float64, Int64, RecordBatch, Table } from "apache-arrow";
import { type Options, solveBatch } from "predict-the-winner";
import { renumbered } from "../errors";
import { checkChoice, checkOptionKeys } from "../input/options";
import { chunksOf, type Games, gamesOf, withNullsEmptied } from "./games";
import { bestSides } from "./moves";
import { nullsOf } from "./nulls";
import { winnerArray, winnerCodes, type Word } from "./words";

/** The fields of `solveColumn`'s table, given its options `bigint` and `moves`. */
export type ColumnResults<Big extends boolean = false, Moves extends boolean = false> = {
  [Name in "margin" | "first" | "second"]: Big extends true ? Int64 : Float64;
} & { [Name in "winner" | (Moves extends true ? "move" : never)]: Word };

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
  const batches = chunksOf(column).map((chunk) => {
    const solve = (): RecordBatch => solveChunk(chunk, { method, backend, bigint }, moves);
    const results = renumbered(solve, (row) => done + row);
    done += chunk.length;
    return results;
  });
  return new Table(batches) as Table;
}

// What a null hides is seldom in the way, so the values are copied only once it has been.
function solveChunk(chunk: Data, options: Options, moves: boolean): RecordBatch {
  const games = gamesOf(chunk);
  try {
    return resultsOf(chunk, games, options, moves);
  } catch (error) {
    const { rowIndex } = error as { rowIndex?: number };
    if (rowIndex === undefined || chunk.getValid(rowIndex)) throw error;
    return resultsOf(chunk, withNullsEmptied(chunk, games), options, moves);
  }
}

function resultsOf(chunk: Data, games: Games, options: Options, moves: boolean): RecordBatch {
  const { margin, first, second } = solveBatch(games, options);
  const { nullCount, nullBitmap } = nullsOf(chunk);
  const type = options.bigint ? new Int64() : new Float64();
  const numbers = (values: typeof margin): Data =>
    new Data(type, 0, chunk.length, nullCount, [undefined, values, nullBitmap.slice()]);
  return new RecordBatch({
    winner: winnerArray(winnerCodes(margin), { nullCount, nullBitmap }),
    margin: numbers(margin),
    first: numbers(first),
    second: numbers(second),
    ...(moves && { move: bestSides(chunk, games, options) }),
  });
}
