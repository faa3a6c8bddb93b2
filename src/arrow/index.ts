// An Arrow column of games in, and a table of results out.
import {
  type Data,
  type Float64,
  type Int64,
  makeData,
  type RecordBatch,
  Schema,
  Struct,
  Table,
  type TypeMap,
  type Utf8,
} from "apache-arrow";
import type { Options } from "predict-the-winner";
import { quote, renumbered } from "../errors";
import { checkChoice, checkOptionKeys, invalidOption, readOptions } from "../input/options";
import { checkTable, chunksOf, indexOfGames, invalidColumn } from "./input";
import { ownBatch, ownData, ownField } from "./own-copy";
import { resultFields, resultsOf, type Settings } from "./results";

/** The options of `solveColumn`. */
export type ColumnOptions<
  Big extends boolean = boolean,
  Moves extends boolean = boolean,
> = Options & {
  readonly bigint?: Big | undefined;
  /** Whether to add `move`, the side of the best first move. Default: `false`. */
  readonly moves?: Moves | undefined;
};

/** The fields of the results, given the options `bigint`, `moves` and `prefix`. */
export type ColumnResults<
  Big extends boolean = false,
  Moves extends boolean = false,
  Prefix extends string = "",
> = {
  [Name in `${Prefix}${"margin" | "first" | "second"}`]: Big extends true ? Int64 : Float64;
} & { [Name in `${Prefix}${"winner" | (Moves extends true ? "move" : never)}`]: Utf8 };

const COLUMN_KEYS = ["method", "backend", "bigint", "moves"];

/**
 * Solves a column of lists of integers, and gives a record for each. A null game gives nulls.
 * To have the results beside the games, use `solveTable`.
 * @example solveColumn(table.getChild("nums")).getChild("margin");
 */
export function solveColumn<Big extends boolean = false, Moves extends boolean = false>(
  column: { readonly type: unknown; readonly data: readonly unknown[] } | null,
  options: ColumnOptions<Big, Moves> = {},
): Table<ColumnResults<Big, Moves>> {
  checkOptionKeys(options, COLUMN_KEYS);
  const settings = readSettings(options);
  const chunks = chunksOf(column).filter(({ length }) => length > 0);
  return tableOf(new Schema(resultFields(settings, "")), solveChunks(chunks, settings));
}

/**
 * A new table with every field of `table`, and then the results for its column `name`.
 * It overwrites nothing: if a result's name is taken, pass a `prefix` for the results' names.
 * @example solveTable(table, "nums", { moves: true, prefix: "best_" }).getChild("best_move");
 */
export function solveTable<
  Fields extends TypeMap = TypeMap,
  Big extends boolean = false,
  Moves extends boolean = false,
  Prefix extends string = "",
>(
  table: Table<Fields> | { readonly schema: unknown; readonly batches: readonly unknown[] },
  name: string,
  options: ColumnOptions<Big, Moves> & { readonly prefix?: Prefix | undefined } = {},
): Table<Fields & ColumnResults<Big, Moves, Prefix>> {
  checkOptionKeys(options, [...COLUMN_KEYS, "prefix"]);
  const settings = readSettings(options);
  const { prefix = "" } = options;
  if (typeof prefix !== "string") {
    throw invalidOption(`Option prefix must be a string, not ${quote(prefix)}.`);
  }
  checkTable(table);
  const games = indexOfGames(table, name);
  const fields = table.schema.fields.map(ownField);
  const added = resultFields(settings, prefix);
  const taken = added.find((result) => fields.some((field) => field.name === result.name));
  if (taken !== undefined) {
    const advice = `Pass a prefix for the results' names, such as { prefix: "best_${prefix}" }.`;
    throw invalidColumn(`The table already has a column ${JSON.stringify(taken.name)}. ${advice}`);
  }

  const batches = table.batches.filter(({ numRows, metadata }) => numRows > 0 || metadata?.size);
  const chunks = batches.map(({ data }) => data.children[games]);
  const joined = solveChunks(chunks, settings).map((results, k) => [
    ...batches[k].data.children.map((array, field) => ownData(array, fields[field].type)),
    ...results,
  ]);
  const schema = new Schema([...fields, ...added], new Map(table.schema.metadata));
  return tableOf(schema, joined, batches);
}

function readSettings({ moves = false, method, backend, bigint }: ColumnOptions): Settings {
  checkChoice("moves", moves);
  return { options: readOptions({ method, backend, bigint }), moves };
}

// The results of each chunk. An error counts its row from the start of the first.
function solveChunks(chunks: readonly Data[], settings: Settings): Data[][] {
  let done = 0;
  return chunks.map((chunk) => {
    const results = renumbered(
      () => resultsOf(chunk, settings),
      (row) => done + row,
    );
    done += chunk.length;
    return results;
  });
}

// A table with a record batch for each list of arrays. Each keeps the metadata of its source.
function tableOf<Fields extends TypeMap>(
  schema: Schema,
  batches: Data[][],
  sources: readonly RecordBatch[] = [],
): Table<Fields> {
  const type = new Struct(schema.fields);
  const batchOf = (children: Data[], k: number): RecordBatch =>
    ownBatch(schema, makeData({ type, length: children[0].length, children }), sources[k]);
  return new Table(schema, batches.map(batchOf));
}
