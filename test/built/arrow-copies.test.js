// solveTable on tables from other copies of Arrow. `require` and `import` give a copy each.
import { createRequire } from "node:module";
import * as imported from "apache-arrow";
import { describe, expect, test } from "vitest";
import * as source from "../../src/arrow/index";
import { columnsOfEveryType, ROWS } from "../support/arrow-types.js";

const require = createRequire(import.meta.url);
const COPIES = {
  "17, required": require("apache-arrow-17"),
  "21, required": require("apache-arrow"),
  "the imported copy": imported,
};
const ENTRIES = {
  imported: [source, imported],
  required: [require("predict-the-winner/arrow"), require("apache-arrow")],
};

const GAMES = [[1, 5, 2], [7], [1, 5, 233, 7]];
const MARGINS = [-2, 7, 222];
const SLICES = [[1], [2], [0, 2], [1, 2]];

const plain = (_, value) => (typeof value === "bigint" ? `${value}` : value);
const valuesOf = (table) => [...table.getChild("column")].map((v) => JSON.stringify(v, plain));

// What a column holds, as the newest copy reads it from a file.
function contentsOf(bytes) {
  const table = require("apache-arrow").tableFromIPC(bytes);
  return [String(table.getChild("column").type), ...valuesOf(table)];
}

describe.each(Object.keys(ENTRIES))("the %s entry", (entry) => {
  const [{ solveTable }, ours] = ENTRIES[entry];
  const known = columnsOfEveryType(ours);

  describe.each(Object.keys(COPIES))("given a table of %s", (copy) => {
    const theirs = COPIES[copy];
    const games = new theirs.List(new theirs.Field("item", new theirs.Int32()));
    const nums = theirs.vectorFromArray(GAMES, games);
    // Version 17 takes these for three words, where they have four. It misreads and miswrites them.
    const isMisread = (name) =>
      name.endsWith("MonthDayNano") && !(theirs.IntervalMonthDayNano && ours.IntervalMonthDayNano);
    const columns = Object.entries(columnsOfEveryType(theirs));

    test.each(columns.filter(([name]) => !isMisread(name)))("keeps %s", (name, column) => {
      const built = new theirs.Table({ column, nums });
      expect(built.numRows).toBe(ROWS);
      if (!(name in known)) {
        return expect(() => solveTable(built, "nums")).toThrow(/another copy .* cannot hold/);
      }
      for (const range of SLICES) {
        const solved = solveTable(built.slice(...range), "nums");
        expect(valuesOf(solved)).toEqual(valuesOf(built).slice(...range));
      }
      const read = theirs.tableFromIPC(theirs.tableToIPC(built));
      for (const [table, format] of [
        [built, "stream"],
        [read.concat(read), "file"],
      ]) {
        const solved = solveTable(table, "nums");
        expect([...solved.getChild("margin")].slice(-ROWS)).toEqual(MARGINS);
        expect(contentsOf(ours.tableToIPC(solved, format))).toEqual(
          contentsOf(theirs.tableToIPC(table, format)),
        );
      }
    });

    const misread = columns.filter(([name]) => isMisread(name) && name in known);
    const isRefused = (table) =>
      expect(() => solveTable(table, "nums")).toThrow(
        expect.objectContaining({ code: "ERR_INVALID_COLUMN" }),
      );

    if (theirs.IntervalMonthDayNano) {
      test.each(misread)("refuses %s", (_, column) => {
        isRefused(new theirs.Table({ column, nums }));
      });
    } else if (ours.IntervalMonthDayNano) {
      test.each(misread)("keeps %s, unless a slice has cut it wrongly", (name, column) => {
        const table = new theirs.Table({ column, nums });
        const whole = valuesOf(new ours.Table({ column: known[name] }));
        expect(valuesOf(solveTable(table, "nums"))).toEqual(whole);
        for (const range of SLICES) {
          const slice = table.slice(...range);
          // Where there are offsets, a slice cuts only those.
          if (!column.data[0].valueOffsets) isRefused(slice);
          else expect(valuesOf(solveTable(slice, "nums"))).toEqual(whole.slice(...range));
        }
      });
    }

    if ("metadata" in theirs.RecordBatch.prototype) {
      test("keeps each batch's metadata", () => {
        const { schema, batches } = new theirs.Table({ nums });
        const marked = [ROWS, 0, 1].map((rows, k) => {
          const data = batches[0].data.slice(0, rows);
          return new theirs.RecordBatch(schema, data, new Map([["part", `${k}`]]));
        });
        const table = new theirs.Table(schema, marked);
        if (!("metadata" in ours.RecordBatch.prototype)) return isRefused(table);
        const saved = ours.tableFromIPC(ours.tableToIPC(solveTable(table, "nums")));
        expect(saved.batches.map(({ metadata }) => metadata.get("part"))).toEqual(["0", "1", "2"]);
        expect([...saved.getChild("margin")]).toEqual([...MARGINS, -2]);
      });
    }

    test("keeps a slice, with its nulls", () => {
      const id = theirs.vectorFromArray([10, null, 30], new theirs.Int32());
      const solved = solveTable(new theirs.Table({ id, nums }).slice(1), "nums");
      const saved = ours.tableFromIPC(ours.tableToIPC(solved));
      expect([...saved.getChild("id"), ...saved.getChild("margin")]).toEqual([null, 30, 7, 222]);
    });

    test("keeps a dictionary that two columns share, and that grows between batches", () => {
      const type = new theirs.Dictionary(new theirs.Utf8(), new theirs.Int32());
      const builder = theirs.makeBuilder({ type });
      const words = [..."abacbd"];
      const chunks = [words.slice(0, ROWS), words.slice(ROWS)].map((part) => {
        for (const word of part) builder.append(word);
        return builder.flush();
      });
      const column = new theirs.Vector(chunks);
      const table = new theirs.Table({ one: column, two: column, nums: nums.concat(nums) });
      const saved = ours.tableFromIPC(ours.tableToIPC(solveTable(table, "nums"), "file"));
      expect([...saved.getChild("one"), ...saved.getChild("two")]).toEqual([...words, ...words]);
    });
  });
});
