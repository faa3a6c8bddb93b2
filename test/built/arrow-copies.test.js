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

// What a column holds, as the newest copy reads it from a file.
function contentsOf(bytes, name) {
  const column = require("apache-arrow").tableFromIPC(bytes).getChild(name);
  const plain = (_, value) => (typeof value === "bigint" ? `${value}` : value);
  return `${column.type} ${JSON.stringify([...column], plain)}`;
}

describe.each(Object.keys(ENTRIES))("the %s entry", (entry) => {
  const [{ solveTable }, ours] = ENTRIES[entry];
  const known = columnsOfEveryType(ours);

  describe.each(Object.keys(COPIES))("given a table of %s", (copy) => {
    const theirs = COPIES[copy];
    const games = new theirs.List(new theirs.Field("item", new theirs.Int32()));
    const nums = theirs.vectorFromArray(GAMES, games);

    test.each(Object.entries(columnsOfEveryType(theirs)))("keeps %s", (name, column) => {
      const built = new theirs.Table({ column, nums });
      expect(built.numRows).toBe(ROWS);
      if (!(name in known)) {
        return expect(() => solveTable(built, "nums")).toThrow(/another copy .* cannot hold/);
      }
      const read = theirs.tableFromIPC(theirs.tableToIPC(built));
      for (const table of [built, read, read.concat(read)]) {
        const solved = solveTable(table, "nums");
        expect([...solved.getChild("margin")].slice(-ROWS)).toEqual(MARGINS);
        for (const format of ["stream", "file"]) {
          expect(contentsOf(ours.tableToIPC(solved, format), "column")).toBe(
            contentsOf(theirs.tableToIPC(table, format), "column"),
          );
        }
      }
    });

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
