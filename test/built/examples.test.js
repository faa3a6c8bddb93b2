import {
  Field,
  Float16,
  Int32,
  Int64,
  LargeList,
  List,
  Table,
  tableFromIPC,
  tableToIPC,
  vectorFromArray,
} from "apache-arrow";
import { describe, expect, test } from "vitest";
import { listColumnMargins } from "../../examples/arrow-column.js";
import { needPosix } from "../support/judge.js";
import { expectedBatch } from "../support/oracle.js";
import { node } from "../support/process.js";
import { arrayOf, randomInts, shapedRow } from "../support/rows.js";

test("the quick start solves its games on WASM", () => {
  const printed = node("examples/quick-start.js");
  expect(printed).toMatch(
    /margin: -2,[^]*margin: 222,[^]*Backend: wasm \(SIMD\)\nSolved 1,000,000 games .* games per second/,
  );
});

test("a file of candidates is graded", (context) => {
  needPosix(context);
  const printed = node("examples/grade-candidates.js", "examples/solutions/candidates.jsonl");
  expect(printed.split("\n").map((line) => JSON.parse(line))).toEqual([
    { id: "table", verdict: "accepted" },
    { id: "hopeful", verdict: "wrong-answer", row: [0, 1, 0] },
    { id: "cut short", verdict: "compile-error" },
  ]);
});

test("two threads solve Project Euler 477", () => {
  expect(node("examples/euler-477.js")).toBe("25044905874565165");
});

describe.each([
  ["List of Int32", List, new Int32(), Number, 2 ** 31 - 1],
  ["List of Int64", List, new Int64(), BigInt, 2 ** 45],
  ["LargeList of Int32", LargeList, new Int32(), Number, 2 ** 31 - 1],
])("an Arrow %s", (_, ListType, itemType, cast, top) => {
  /**
   * The column of a table with one record batch for each list of rows, after a trip through IPC.
   */
  function throughIpc(...chunks) {
    const type = new ListType(new Field("item", itemType, true));
    const castRow = (row) => row && row.map((value) => (value === null ? null : cast(value)));
    const [first, ...rest] = chunks.map(
      (rows) => new Table({ games: vectorFromArray(rows.map(castRow), type) }),
    );
    return tableFromIPC(tableToIPC(first.concat(...rest))).getChild("games");
  }

  test("is solved whole and sliced, in several chunks", () => {
    const int = randomInts(1);
    const rows = arrayOf(61, () => shapedRow(int, "random", int(0, 30), top));
    const column = throughIpc(rows.slice(0, 20), rows.slice(20, 24), rows.slice(24));
    expect(column.data.length).toBe(3);
    for (const [start, end] of [
      [0, 61],
      [3, 9],
      [17, 50],
      [20, 20],
    ]) {
      expect(listColumnMargins(column.slice(start, end))).toEqual(
        expectedBatch(rows.slice(start, end)).margin,
      );
    }
  });

  test("has its nulls refused, unless they are sliced away", () => {
    for (const bad of [null, [4, null]]) {
      const column = throughIpc([[7]], [[1, 5, 2], bad, [3]]);
      expect(() => listColumnMargins(column)).toThrow("Rows 1 to 3 hold a null.");
      expect([
        ...listColumnMargins(column.slice(0, 2)),
        ...listColumnMargins(column.slice(3)),
      ]).toEqual([7, -2, 3]);
    }
  });
});

test("the Arrow example runs, and refuses other columns", () => {
  expect(node("examples/arrow-column.js")).toContain("[ -2, 222 ]");
  const halves = vectorFromArray([[1]], new List(new Field("item", new Float16())));
  expect(() => listColumnMargins(halves)).toThrow("Expected a list of integers");
});
