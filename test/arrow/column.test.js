import * as arrow from "apache-arrow";
import { describe, expect, test } from "vitest";
import { solveColumn } from "../../src/arrow/index";
import { exactMove, exactOutcome, tableMargin } from "../support/oracle.js";
import { arrayOf, picker, randomInts, shapedRow } from "../support/rows.js";

const { Field, FixedSizeList, LargeList, List, makeData, Table, tableFromIPC, tableToIPC } = arrow;
const listOf = (type) => new List(new Field("item", type, true));
const recordsOf = (table) => table.toArray().map((record) => ({ ...record.toJSON() }));
const throughIpc = (table, format) => tableFromIPC(tableToIPC(table, format));

function expectedRecord(row, cast = BigInt) {
  if (row === null) return { winner: null, margin: null, first: null, second: null, move: null };
  const { winner, margin, first, second } = exactOutcome(row);
  const move = row.length === 0 ? null : exactMove(row, tableMargin).side;
  return { winner, margin: cast(margin), first: cast(first), second: cast(second), move };
}

function validity(entries) {
  // Neither aligned nor padded, as a view into a file's bytes may be.
  const bits = arrow.util.packBools(entries.map((entry) => entry !== null));
  const nullBitmap = Uint8Array.from([
    0,
    ...bits.subarray(0, Math.ceil(entries.length / 8)),
  ]).subarray(1);
  return { length: entries.length, nullCount: -1, nullBitmap };
}

/** A chunk of `rows`, made from buffers. `hidden` gives what lies in the slot of a null game. */
function chunkOf(rows, type, hidden) {
  const slots = rows.map((row) => row ?? hidden());
  const item = type.children[0].type;
  const cast =
    item.bitWidth === 64 ? BigInt : item.precision === 0 ? arrow.util.float64ToUint16 : Number;
  const data = item.ArrayType.from(slots.flat(), (value) => cast(value ?? 0));
  const child = makeData({ type: item, data, ...validity(slots.flat()) });
  let end = 0;
  const ends = [0, ...slots.map((slot) => (end += slot.length))];
  const valueOffsets =
    type instanceof LargeList ? BigInt64Array.from(ends, BigInt) : Int32Array.from(ends);
  return makeData({ type, child, valueOffsets, ...validity(rows) });
}

const columnOf = (type, chunks, hidden = () => []) =>
  new arrow.Vector(chunks.map((rows) => chunkOf(rows, type, hidden)));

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
  test.each(["List", "LargeList", "FixedSizeList"])("in a %s, sliced and in chunks", (kind) => {
    const int = randomInts(top);
    const pick = picker(int);
    const item = new Field("item", new (Reflect.get(arrow, name))(), true);
    const junk = name.startsWith("Float") ? [null, 0.5, NaN, 3] : [null, top, 3];
    for (let round = 0; round < 12; round++) {
      const size = int(0, 15);
      const isFixed = kind === "FixedSizeList";
      const type = isFixed ? new FixedSizeList(size, item) : new { List, LargeList }[kind](item);
      const length = () => (isFixed ? size : int(0, size));
      const game = () =>
        shapedRow(int, name.startsWith("U") ? "positive" : "random", length(), pick([2, top]));
      const nulls = pick([0, 1, 5, 10]);
      const chunks = arrayOf(int(1, 4), () =>
        arrayOf(int(0, 30), () => (int(0, 9) < nulls ? null : game())),
      );
      const column = columnOf(type, chunks, () => arrayOf(length(), () => pick(junk)));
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
    }
  });
});

test("the fields and their types follow the options, also where there is no game", () => {
  const column = columnOf(listOf(new arrow.Int32()), [[[1]]]).slice(0, 0);
  const fields = (options) => solveColumn(column, options).schema.fields.join();
  const word = "Dictionary<Int8, Utf8>";
  expect(fields()).toBe(`winner: ${word},margin: Float64,first: Float64,second: Float64`);
  expect(fields({ bigint: true, moves: true })).toBe(
    `winner: ${word},margin: Int64,first: Int64,second: Int64,move: ${word}`,
  );
  for (const options of [{ move: true }, { moves: 1 }, { method: "dp" }, null]) {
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

  test("saved results stand beside fresh ones once they are plain strings", () => {
    const saved = throughIpc(solved(nums), format).getChild("winner");
    const before = arrow.vectorFromArray([...saved], new arrow.Utf8());
    const both = throughIpc(solved(nums).assign(new Table({ before })), format);
    expect(recordsOf(both)).toEqual(expected.map((all) => ({ ...all, before: all.winner })));
  });

  test("editing or transferring one result changes no other", () => {
    const earlier = solved(nums);
    const winner = solved(nums).getChild("winner");
    expect(() => winner.set(0, "tie")).toThrow(/read-only/);
    winner.memoize().set(0, "nobody");
    const [{ values, valueOffsets }] = winner.data[0].dictionary.data;
    structuredClone([values, valueOffsets], { transfer: [values.buffer, valueOffsets.buffer] });
    for (const results of [earlier, solved(nums)]) {
      expect(recordsOf(results)).toEqual(expected);
      expect(recordsOf(throughIpc(results, format))).toEqual(expected);
    }
  });
});

test.each(["List", "LargeList", "FixedSizeList"])("moves keep their rows in a long %s", (kind) => {
  const int = randomInts(486);
  const pick = picker(int);
  const item = new Field("item", new arrow.Float64(), true);
  const isFixed = kind === "FixedSizeList";
  const type = isFixed ? new FixedSizeList(2, item) : new { List, LargeList }[kind](item);
  const games = [[1, 5], [5, 1], null, ...(isFixed ? [] : [[], [1, 2, 9]])];
  const moves = new Map(games.map((game) => [game, expectedRecord(game).move]));
  const rows = arrayOf(70_000, () => pick(games));
  const column = columnOf(type, [rows], () => pick([[3, null], ...(isFixed ? [] : [[]])]));
  const found = solveColumn(column.slice(5), { moves: true }).getChild("move");
  const expected = rows.slice(5).map((row) => moves.get(row));
  expect([...found]).toEqual(expected);
  expect(found.nullCount).toBe(expected.filter((move) => move === null).length);

  if (isFixed) return;
  // Only the margin after the worse move is too large.
  const bad = columnOf(type, [[...rows, [2 ** 52, -(2 ** 52) + 9, -99], []]]);
  expect(solveColumn(bad).numRows).toBe(70_002);
  const refusal = expect.objectContaining({ code: "ERR_RESULT_TOO_LARGE", rowIndex: 70_000 });
  expect(() => solveColumn(bad, { moves: true })).toThrow(refusal);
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
  const type = kind === "List" ? new List(item) : new FixedSizeList(3, item);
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
  [[2 ** 52, -(2 ** 52) + 9, -99], RangeError, "ERR_RESULT_TOO_LARGE", "of row 21 is"],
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
    [[[1, 5, 2]], /not an array/],
    [new Table(), /table\.getChild/],
  ]) {
    const refusal = {
      name: "TypeError",
      code: "ERR_INVALID_COLUMN",
      message: expect.stringMatching(message),
    };
    expect(() => solveColumn(column)).toThrow(expect.objectContaining(refusal));
  }
});
