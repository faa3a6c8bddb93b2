// The Arrow entry with other programs' tables and files.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import duckdb from "@duckdb/duckdb-wasm/blocking";
import { Table, tableFromIPC, tableToIPC, Utf8, vectorFromArray } from "apache-arrow";
import * as parquet from "parquet-wasm";
import { expect, test } from "vitest";
import { solveColumn, solveTable } from "../../src/arrow/index";
import { expectedRecord, recordsOf, throughIpc } from "../support/arrow.js";
import { node, projectPath, run, scratchFolder } from "../support/process.js";

const RESULTS = ["winner", "margin", "first", "second"];
const folder = scratchFolder();

test("a file that 0.4.0 saved opens whole, and takes more rows after the changelog's step", () => {
  const saved = tableFromIPC(readFileSync(projectPath("test/arrow/saved-by-0.4.0.arrow")));
  const expected = [[1, 5, 2], null, [], [1, 5]].map((row, k) => ({
    id: "abcd"[k],
    ...expectedRecord(row, Number),
  }));
  expect(recordsOf(saved)).toMatchObject(expected);

  const plain = (name) => vectorFromArray([...saved.getChild(name)], new Utf8());
  const upgraded = saved.assign(new Table({ winner: plain("winner"), move: plain("move") }));
  const fresh = solveTable(saved.select(["id", "nums"]), "nums", { moves: true });
  expect(recordsOf(throughIpc(upgraded.concat(fresh), "file"))).toMatchObject([
    ...expected,
    ...expected,
  ]);
});

test("DuckDB's tables, from another copy of Arrow, keep their values and may have no rows", async () => {
  const mainModule = createRequire(import.meta.url).resolve(
    "@duckdb/duckdb-wasm/dist/duckdb-eh.wasm",
  );
  const db = await duckdb.createDuckDB(
    { eh: { mainModule } },
    new duckdb.VoidLogger(),
    duckdb.NODE_RUNTIME,
  );
  await db.instantiate();
  const query = `SELECT [0, i, 0] AS nums, i % 2 = 0, 1.25::DECIMAL(9, 2), DATE '2020-01-02', TIME '01:02:03',
    TIMESTAMP '2020-01-02 03:04:05', nullif('x' || i, 'x7'), 'ab'::BLOB, { a: i, b: [1.5::DOUBLE] }, MAP { 'k': i },
    [1, 2]::INT[2], 'a'::ENUM('a', 'b'), union_value(x := i) FROM range(3000) AS t(i)`;
  const text = (table) =>
    JSON.stringify(table.toArray(), (_, value) => (typeof value === "bigint" ? `${value}` : value));

  const table = db.connect().query(query);
  const saved = throughIpc(solveTable(table, "nums"), "file");
  expect(table.batches.length).toBeGreaterThan(1);
  expect(text(saved.select(table.schema.names))).toBe(text(table));
  expect([...saved.getChild("margin")]).toEqual(Array.from({ length: 3000 }, (_, i) => 0 - i));

  const waits = db.connect().query("SELECT to_months(k::INT), [k] AS nums FROM range(4) AS r(k)");
  expect([...solveTable(waits, "nums").slice(2).getChildAt(0).get(0)]).toEqual([2, 0, 0, 0]);
  expect(() => solveTable(waits.slice(2), "nums")).toThrow("Solve the whole table");

  const clashing = db.connect().query("SELECT 1 AS a, 'x' AS a, [1] AS nums");
  expect(() => solveTable(clashing, "nums")).toThrow('more than one column "a"');

  const empty = db.connect().query(`${query} WHERE false`);
  const shapeOf = (results) => [results.numRows, throughIpc(results, "file").schema.names];
  expect(shapeOf(solveColumn(empty.getChild("nums")))).toEqual([0, RESULTS]);
  expect(shapeOf(solveTable(empty, "nums"))).toEqual([0, [...table.schema.names, ...RESULTS]]);
});

const read = (path) => tableFromIPC(parquet.readParquet(readFileSync(path)).intoIPCStream());

test.each([3, 0])("the script for large Parquet files solves %d row groups", (rows) => {
  const [input, output] = [`${rows}.parquet`, `solved-${rows}`].map((name) => join(folder, name));
  const games = read(projectPath("examples/games.parquet"));
  const some = rows > 0 ? games : new Table(games.schema, []);
  const settings = new parquet.WriterPropertiesBuilder().setMaxRowGroupSize(1).build();
  writeFileSync(
    input,
    parquet.writeParquet(parquet.Table.fromIPCStream(tableToIPC(some)), settings),
  );

  node("examples/solve-parquet.js", input, output);
  const parts = readdirSync(output)
    .sort()
    .map((name) => read(join(output, name)));
  expect(parts[0].schema.names).toEqual(["file_row_number", ...RESULTS]);
  const column = (name) => parts.flatMap((part) => [...part.getChild(name)]);
  expect(column("file_row_number")).toEqual([0n, 1n, 2n].slice(0, rows));
  expect(column("margin")).toEqual([-2, null, 222].slice(0, rows));
});

test("that script takes no name of the user's, and no folder", () => {
  const [input, solved] = ["clash.parquet", "solved-clash"].map((name) => join(folder, name));
  const nums = read(projectPath("examples/games.parquet")).getChild("nums");
  const table = new Table({ nums, Margin: nums, margin_2: nums, winner: nums });
  writeFileSync(input, parquet.writeParquet(parquet.Table.fromIPCStream(tableToIPC(table))));
  node("examples/solve-parquet.js", input, solved);
  const results = read(join(solved, "000000.parquet"));
  expect(results.schema.names.slice(1)).toEqual(["winner_2", "margin_3", "first", "second"]);
  expect([...results.getChild("margin_3")]).toEqual([-2, null, 222]);

  const args = ["examples/solve-parquet.js", solved, join(folder, "unused")];
  expect(run(process.execPath, args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Give one Parquet file"),
  });
});
