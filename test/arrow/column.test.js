import * as arrow from "apache-arrow";
import { describe, expect, test } from "vitest";
import { solveColumn, solveTable } from "../../src/arrow/index";
import { solveBatch } from "../../src/index";
import {
  chunkOf,
  columnOf,
  expectedRecord,
  listOf,
  LISTS,
  recordsOf,
  throughIpc,
} from "../support/arrow.js";
import { arrayOf, picker, randomInts, shapedRow } from "../support/rows.js";

const { Field, FixedSizeList, makeData, RecordBatch, Schema, Struct, Table, tableFromIPC } = arrow;
const listType = (kind, item, size) =>
  kind === "FixedSizeList" ? new FixedSizeList(size, item) : new (Reflect.get(arrow, kind))(item);

describe.each([
  ["Int8", 127],
  ["Int16", 2 ** 15 - 1],
  ["Int32", 2 ** 31 - 1],
  ["Int64", 2 ** 45],
  ["Uint8", 255],
  ["Uint16", 2 ** 16 - 1],
  ["Uint32", 2 ** 32 - 1],
  ["Uint64", 2 ** 45],
  ["Float16", 2048],
  ["Float32", 2 ** 24],
  ["Float64", 2 ** 45],
])("random columns of %s", (name, top) => {
  test.each(LISTS)("in a %s, sliced and in chunks", (kind) => {
    const int = randomInts(top);
    const pick = picker(int);
    const item = new Field("item", new (Reflect.get(arrow, name))(), true);
    const junk = name.startsWith("Float") ? [null, 0.5, NaN, 3] : [null, top, 3];
    for (let round = 0; round < 12; round++) {
      const size = int(0, 15);
      const isFixed = kind === "FixedSizeList";
      const type = listType(kind, item, size);
      const length = () => (isFixed ? size : int(0, size));
      const game = () =>
        shapedRow(int, name.startsWith("U") ? "positive" : "random", length(), pick([2, top]));
      const nulls = pick([0, 1, 5, 10]);
      // The first two rounds have no chunks, and chunks with no rows.
      const chunks = arrayOf(round === 0 ? 0 : int(1, 4), () =>
        arrayOf(round === 1 ? 0 : pick([0, int(0, 30), 30]), () =>
          int(0, 9) < nulls ? null : game(),
        ),
      );
      const schema = new Schema([new Field("nums", type, true)]);
      const batches = chunks.map((rows) => {
        const children = [chunkOf(rows, type, () => arrayOf(length(), () => pick(junk)))];
        const data = makeData({ type: new Struct(schema.fields), length: rows.length, children });
        return new RecordBatch(schema, data);
      });
      const table = new Table(schema, batches);
      const column = table.getChild("nums");
      const start = int(0, column.length >> 1);
      const end = int(start, column.length);
      const method = pick(["auto", "auto", "iterative", "memo", "bitmask"]);
      const [bigint, backend] = [pick([true, false]), pick(["wasm", "js"])];
      const expected = chunks.flat().map((row) => expectedRecord(row, bigint ? BigInt : Number));
      const options = { moves: true, method, bigint, backend };
      expect(recordsOf(throughIpc(solveColumn(column, options)))).toEqual(expected);
      expect(recordsOf(solveColumn(column.slice(start, end), options))).toEqual(
        expected.slice(start, end),
      );
      const joined = throughIpc(solveTable(table, "nums", options), pick(["stream", "file"]));
      expect(joined.schema.names).toEqual(["nums", "winner", "margin", "first", "second", "move"]);
      expect(recordsOf(joined)).toMatchObject(expected);
      const lengths = Array.from(joined.getChild("nums"), (game) => game?.length);
      expect(lengths).toEqual(chunks.flat().map((row) => row?.length));
    }
  });
});

test("the fields and their types follow the options, also where there is no game", () => {
  const column = columnOf(listOf(new arrow.Int32()), [[[1]]]).slice(0, 0);
  const fields = (options) => solveColumn(column, options).schema.fields.join();
  expect(fields()).toBe(`winner: Utf8,margin: Float64,first: Float64,second: Float64`);
  expect(fields({ bigint: true, moves: true })).toBe(
    `winner: Utf8,margin: Int64,first: Int64,second: Int64,move: Utf8`,
  );
  for (const options of [
    { move: true },
    { moves: 1 },
    { method: "dp" },
    { prefix: "a" },
    { into: {} },
    null,
  ]) {
    expect(() => solveColumn(column, options)).toThrow(
      expect.objectContaining({ code: "ERR_INVALID_OPTION" }),
    );
  }
});

describe.each(["stream", "file"])("through an IPC %s", (format) => {
  const rows = [[1, 5, 2], null, [], [1, 5]];
  const expected = rows.map((row) => expectedRecord(row, Number));
  const nums = columnOf(listOf(new arrow.Int32()), [rows.slice(0, 3), rows.slice(3)]);
  const solved = (column) => solveColumn(column, { moves: true });

  test("results join a table that has a dictionary, and replace its earlier results", () => {
    let table = throughIpc(new Table({ id: arrow.vectorFromArray([..."abcd"]), nums }));
    for (let round = 0; round < 2; round++) {
      table = throughIpc(table.assign(solved(table.getChild("nums"))), format);
      expect(recordsOf(table)).toMatchObject(expected.map((all, k) => ({ id: "abcd"[k], ...all })));
    }
  });

  test("the results of several calls go end to end", () => {
    const parts = [nums.slice(0, 1), nums.slice(1, 2), nums.slice(2)].map(solved);
    expect(recordsOf(throughIpc(parts[0].concat(...parts.slice(1)), format))).toEqual(expected);

    const Writer = format === "file" ? arrow.RecordBatchFileWriter : arrow.RecordBatchStreamWriter;
    const writer = new Writer();
    for (const part of parts) for (const batch of part.batches) writer.write(batch);
    expect(recordsOf(tableFromIPC(writer.finish().toUint8Array(true)))).toEqual(expected);
  });

  test("the results of two calls stand side by side", () => {
    const [a, b] = [nums.slice(0, 2), nums.slice(2)].map((some) => solved(some).getChild("winner"));
    expect(recordsOf(throughIpc(new Table({ a, b }), format))).toEqual([
      { a: "second", b: "tie" },
      { a: null, b: "first" },
    ]);
  });

  test("saved results stand beside fresh ones, and before them", () => {
    const saved = throughIpc(solved(nums), format);
    const both = throughIpc(
      solved(nums).assign(new Table({ before: saved.getChild("winner") })),
      format,
    );
    expect(recordsOf(both)).toEqual(expected.map((all) => ({ ...all, before: all.winner })));
    expect(recordsOf(throughIpc(saved.concat(solved(nums)), format))).toEqual([
      ...expected,
      ...expected,
    ]);
  });

  test("editing one result changes no other", () => {
    const [earlier, edited] = [solved(nums), solved(nums)];
    edited.getChild("winner").set(0, "nobody");
    edited.getChild("margin").set(2, null);
    expect(recordsOf(edited)).toEqual(
      expected
        .with(0, { ...expected[0], winner: "nobody" })
        .with(2, { ...expected[2], margin: null }),
    );
    for (const results of [earlier, solved(nums)]) {
      expect(recordsOf(throughIpc(results, format))).toEqual(expected);
    }
  });
});

test.each(LISTS)("moves keep their rows in a long %s", (kind) => {
  const int = randomInts(486);
  const pick = picker(int);
  const item = new Field("item", new arrow.Float64(), true);
  const isFixed = kind === "FixedSizeList";
  const type = listType(kind, item, 2);
  const games = [[1, 5], [5, 1], null, ...(isFixed ? [] : [[], [1, 2, 9]])];
  const moves = new Map(games.map((game) => [game, expectedRecord(game).move]));
  const rows = arrayOf(70_000, () => pick(games));
  const column = columnOf(type, [rows], () => pick([[3, null], ...(isFixed ? [] : [[]])]));
  const found = solveColumn(column.slice(5), { moves: true }).getChild("move");
  const expected = rows.slice(5).map((row) => moves.get(row));
  expect([...found]).toEqual(expected);
  expect(found.nullCount).toBe(expected.filter((move) => move === null).length);
});

test("a move is given though the margin after the other is too large", () => {
  const column = columnOf(listOf(new arrow.Float64()), [[[], [2 ** 52, 9 - 2 ** 52, -99]]]);
  expect([...solveColumn(column, { moves: true }).getChild("move")]).toEqual([null, "left"]);
});

test("the right move of a long row is still the right one", () => {
  const rows = [128, 129, 255, 256, 257, 513].map((n) => [...Array(n - 1).fill(0), 1]);
  const column = columnOf(listOf(new arrow.Int8()), [rows]);
  expect([...solveColumn(column, { moves: true }).getChild("move")]).toEqual(
    rows.map(() => "right"),
  );
});

test.each(["List", "FixedSizeList"])("a null value is found anywhere in a sliced %s", (kind) => {
  const item = new Field("item", new arrow.Int8(), true);
  const type = listType(kind, item, 3);
  for (let at = 0; at < 3 * 70; at++) {
    const [row, position] = [Math.floor(at / 3), at % 3];
    const rows = arrayOf(70, () => [1, 2, 3]);
    for (const gone of [2, 9, 10, 11, 40, 69]) rows[gone] = null;
    if (rows[row]) rows[row][position] = null;
    const column = columnOf(type, [rows], () => [null, 7, null]).slice(3, 68);
    if (rows[row] === null || row < 3 || row >= 68) expect(solveColumn(column).numRows).toBe(65);
    else expect(() => solveColumn(column)).toThrow(`Position ${position} of row ${row - 3} is`);
  }
});

test("a null may hide what no game may hold", () => {
  const type = listOf(new arrow.Int64());
  for (const hidden of [[2n ** 62n, 0n, 2n ** 62n], Array(33).fill(1), [1n - 2n ** 53n, 2n]]) {
    const column = columnOf(type, [[[], [1, 2], null, [4]]], () => hidden);
    for (const method of ["auto", "bitmask"]) {
      expect(recordsOf(solveColumn(column, { method, moves: true }))).toEqual(
        [[], [1, 2], null, [4]].map((row) => expectedRecord(row, Number)),
      );
    }
  }
});

test.each([
  [[1, null, 2], TypeError, "ERR_INVALID_VALUE", "Position 1 of row 21 is null"],
  [[1, 2, 0.5], RangeError, "ERR_NOT_INTEGER", "Position 2 of row 21 is 0.5"],
  [[2 ** 53 - 1, 0, 2 ** 53 - 1, 0], RangeError, "ERR_RESULT_TOO_LARGE", "of row 21 is"],
])("the game %j is refused by its row in the whole column", (bad, Kind, code, message) => {
  const before = arrayOf(17, () => [1, 2, 3]);
  const column = columnOf(
    listOf(new arrow.Float64()),
    [
      [[9], [1], null],
      [[], null, ...before, bad],
    ],
    () => [NaN, null],
  );
  const refusal = expect.objectContaining({
    name: Kind.name,
    code,
    rowIndex: 21,
    message: expect.stringContaining(message),
  });
  expect(() => solveColumn(column.slice(1), { moves: true })).toThrow(refusal);
  expect(solveColumn(column.slice(0, -1)).numRows).toBe(22);
});

test("anything else is refused by name, with the cast that mends it", () => {
  const empty = (type) => new arrow.Vector([makeData({ type, length: 0 })]);
  for (const [column, message] of [
    [empty(listOf(new arrow.Decimal(2, 9, 128))), /not List<Decimal.*Cast it.*Multiply first/],
    [empty(listOf(new arrow.TimestampSecond())), /not List<Timestamp.*Cast it/],
    [empty(listOf(listOf(new arrow.Int8()))), /not List<List<Int8>>/],
    [empty(listOf(new arrow.Bool())), /not List<Bool>/],
    [empty(new arrow.Int32()), /not Int32\. Cast it/],
    [null, /not null\. Has the table a column of that name/],
    [[[1, 5, 2]], /not an array\. Plain arrays go to solveBatch/],
    [new Table(), /table\.getChild.*goes to solveTable/],
    // The shape of Flechette's columns.
    [
      { type: { typeId: 12, children: [{ type: { typeId: 2 } }] }, data: [{ length: 1 }] },
      /Flechette.*tableFromIPC/,
    ],
  ]) {
    const refusal = {
      name: "TypeError",
      code: "ERR_INVALID_COLUMN",
      message: expect.stringMatching(message),
    };
    expect(() => solveColumn(column)).toThrow(expect.objectContaining(refusal));
  }
});

test("solveBatch points a column to solveColumn", () => {
  const column = columnOf(listOf(new arrow.Int8()), [[[1]]]);
  expect(() => solveBatch(column)).toThrow(/Use solveColumn/);
});
