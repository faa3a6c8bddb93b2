import * as arrow from "apache-arrow";
import { expect, test } from "vitest";
import { solveTable } from "../../src/arrow/index";
import { columnOf, expectedRecord, listOf, recordsOf, throughIpc } from "../support/arrow.js";

const { Table, vectorFromArray } = arrow;
const rows = [[1, 5, 2], null, [], [1, 5]];
const nums = columnOf(listOf(new arrow.Int32()), [rows.slice(0, 3), rows.slice(3)]);
const refusal = (code, message) =>
  expect.objectContaining({ name: "TypeError", code, message: expect.stringMatching(message) });

test("it keeps every field and the metadata, and leaves its input as it was", () => {
  const table = throughIpc(new Table({ id: vectorFromArray([..."abcd"]), nums }));
  table.schema.metadata.set("source", "a test");
  table.schema.fields[0].metadata.set("role", "key");
  const before = arrow.tableToIPC(table);

  const solved = solveTable(table, "nums", { moves: true });
  const saved = throughIpc(solved, "file");
  expect(recordsOf(saved)).toMatchObject(
    rows.map((row, k) => ({ id: "abcd"[k], ...expectedRecord(row, Number) })),
  );
  expect([
    saved.schema.metadata.get("source"),
    saved.schema.fields[0].metadata.get("role"),
  ]).toEqual(["a test", "key"]);
  solved.schema.metadata.clear();
  expect(arrow.tableToIPC(table)).toEqual(before);
});

test("a slice keeps each result beside its game", () => {
  const table = new Table({ place: arrow.makeVector(Int8Array.of(0, 1, 2, 3)), nums }).slice(2);
  expect(recordsOf(solveTable(table, "nums"))).toMatchObject([
    { place: 2, margin: 0 },
    { place: 3, margin: 4 },
  ]);
});

test.each(["winner", "margin", "first", "second", "move"])("it does not overwrite a %s", (name) => {
  const table = new Table({ [name]: vectorFromArray([..."abcd"], new arrow.Utf8()), nums });
  expect(() => solveTable(table, "nums", { moves: true })).toThrow(
    refusal("ERR_INVALID_COLUMN", `"${name}".*prefix`),
  );
  const solved = solveTable(table, "nums", { moves: true, prefix: "best_" });
  expect(solved.get(0).toJSON()).toMatchObject({ [name]: "a", best_margin: -2, best_move: "left" });
  expect(() => solveTable(solved, "nums", { prefix: "best_" })).toThrow(
    refusal("ERR_INVALID_COLUMN", '"best_winner"'),
  );
});

test("it refuses what it cannot use, and says why", () => {
  const table = new Table({ id: vectorFromArray([1, 2, 3, 4]), nums });
  for (const [args, message] of [
    [[table, "coins"], 'no column "coins". It has "id", "nums"'],
    [[table], "no column undefined"],
    [[table, "id"], "not Float64. Cast it"],
    [[table.slice(0, 0), "id"], "not Float64. Cast it"],
    [[table.selectAt([1, 1]), "nums"], 'more than one column "nums"'],
    [[nums, "nums"], "Expected a Table"],
    // The shape of Flechette's tables.
    [[{ schema: { fields: [] }, children: [] }, "nums"], "Flechette.*tableFromIPC"],
  ]) {
    expect(() => solveTable(...args)).toThrow(refusal("ERR_INVALID_COLUMN", message));
  }
  expect(() => solveTable(table, "nums", { prefix: 1 })).toThrow(
    refusal("ERR_INVALID_OPTION", "prefix"),
  );
});
