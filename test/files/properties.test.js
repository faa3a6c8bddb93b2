import { expect, onTestFinished, test, vi } from "vitest";
import { ANY } from "../../src/files/quick-path";
import { fuzzReaders, readBothWays } from "../fuzz/readers.js";
import { quickPath, read, readCarefully } from "../support/read.js";
import { arrayOf, randomInts } from "../support/rows.js";
import { checkTable } from "../support/tables.js";

test("tables with awkward names and cells come back record for record", async () => {
  const int = randomInts(17);
  for (let k = 0; k < 1000; k++) await checkTable(int);
});

test("files in random dialects read as their rows, and damaged ones are not misread", async () => {
  const int = randomInts(18);
  for (let k = 0; k < 300; k++) await fuzzReaders(int);
});

test.each([
  ["lines", "", "1,-5,233.0\n", {}],
  ["numpy's savetxt", "", "1.000000e+00 -5.000000e+00 2.330000e+02\n", {}],
  ["lists", "", "[ 1 -5 233]\r\n", {}],
  ["lines with ids", "", 'ann,"[1, -5, 233]"\n', { idColumn: true }],
  ["lines with names", "", "José Lee, 1, -5, 233\n", { idColumn: true }],
  ["lines with quoted cells", "", '"Lee, Ann","1","-5","233"\n', { idColumn: true }],
  ["PostgreSQL's arrays", "id,nums\n", '1,"{1,-5,233}"\n', { column: "nums" }],
  ["records whose id starts with #", "id,nums\n", '#1,"[1,-5,233]"\n', { column: "nums" }],
  ["a span that is padded with nulls", "a,b,c,d,e\n", "1,-5,233,NA,NA\n", { column: "a:e" }],
  ["a span of quoted cells", "a,b,c,d\n", '"1","-5","233",""\n', { column: "a:d" }],
  ["a CSV column", "note,nums\n", '"a ""b""\nc","[1, -5, 233]"\n', { column: "nums" }],
  ["a CSV span", "a|b|c|d\n", "1|-5|233|\n", { column: "a:d" }],
  ["JSON records", "", '{"x":1.5,"nums":[\n  1,\n  -5,\n  233\n]}\n', { column: "nums" }],
  ["JSON strings", "", '{"nums":"1 -5 233"}\n', { column: "nums" }],
])("the quick path reads all of %s, as the careful one does", async (_, head, line, options) => {
  const text = head + line.repeat(50);
  const careful = await readCarefully(text, options);
  expect(careful.rows).toEqual(Array(50).fill([1, -5, 233]));

  const [readRow, readLines] = ["readRow", "readLines"].map((name) => vi.spyOn(quickPath, name));
  onTestFinished(() => vi.restoreAllMocks());
  expect(await read(text, options)).toEqual(careful);
  const together = readLines.mock.results.flatMap(({ value }) => [...(value?.ends ?? [])]).length;
  const taken = readRow.mock.calls.filter((_, k) => readRow.mock.results[k].value !== undefined);
  // The first line may have to show its separator.
  expect(new Set(taken.map(([start]) => start)).size + together).toBeGreaterThanOrEqual(49);
});

test.each([
  ["", (row) => `nums = [${row}]`, {}],
  ["nums\n", (row) => `"(${row.join(", ")})"`, { column: "nums" }],
  ["nums\n", (row) => `"[${row.map((value) => `np.int64(${value})`)}]"`, { column: "nums" }],
  ["", (row) => `{"nums":"array([${row}])"}`, { column: "nums" }],
])(
  "the quick path reads lists in other notations, once they are in brackets: %#",
  async (head, spell, options) => {
    const rows = [
      [1, -5],
      [2, -6],
      [30, 7],
    ];
    const readRow = vi.spyOn(quickPath, "readRow");
    onTestFinished(() => vi.restoreAllMocks());
    expect((await read(head + rows.map(spell).join("\n"), options)).rows).toEqual(rows);
    expect(readRow).toHaveReturnedWith(expect.any(Float64Array));
    expect(readRow).not.toHaveReturnedWith(undefined);
  },
);

test.each([
  ["9007199254740991", [2 ** 53 - 1]],
  ["-9007199254740991", [1 - 2 ** 53]],
  ["9007199254740992", undefined],
  ["-9007199254740992", undefined],
  ["10000000000000000", undefined],
  ["9007199254740993.0", undefined],
  ["9.007199254740991e+15", [2 ** 53 - 1]],
  ["9.007199254740993e+15", undefined],
  ["-0.50e+01", [-5]],
  ["-0.00", [0]],
  ["1.000e+03", [1000]],
  ["1.000", undefined],
  ["1.00e+03", undefined],
  ["1.25e+1", undefined],
  ["1.0e+4294967297", undefined],
])("the quick path takes %s only if it is surely a safe integer", (text, row) => {
  quickPath.text.write(`${text}\n`);
  const found = quickPath.readRow(0, text.length, { bare: ANY, listed: ANY });
  expect(found).toEqual(row && Float64Array.from(row));
});

test("long plain rows read alike on both paths, whatever their digits", async () => {
  const int = randomInts(21);
  for (const separator of [",", ", ", " ", "  ", ";", "\t"]) {
    const value = () => (int(0, 30) ? 1 : -1) * int(0, 10 ** int(0, 10)) + 0;
    const rows = arrayOf(300, () => arrayOf(int(1, 40), value));
    const text = rows.map((row) => `${row.join(separator)}\n`).join("");
    expect((await read(text, { input: "lines", skipLines: 0 })).rows).toEqual(rows);
    for (const line of text.split("\n")) {
      const at = int(0, line.length);
      await readBothWays(
        `1${separator}2\n${line.slice(0, at)}${"0,; -."[int(0, 5)]}${line.slice(at)}\n`,
        {},
        int,
      );
    }
  }
});

test.each([
  '{"a":[1,-0.5e+3,{"b":null},[]],"c":"x\\n\\u00e9","d":true,"e":{}}',
  "[1,-20,3.0,0]",
  "[ 1, 20, 300]",
])("a record with a damaged %s is valid just where JSON.parse says so", async (value) => {
  const int = randomInts(19);
  const noise = [...'{}[],;|:"\\ \n\t-+.0123eEu', "null", "\\u00e", "\x01"];
  let valid = 0;
  for (let k = 0; k < 3000; k++) {
    const at = int(1, value.length - 2);
    const damaged =
      value.slice(0, at) + noise[int(0, noise.length - 1)] + value.slice(at + int(0, 1));
    const text = `[{"nums":[1],"x":${damaged}}]`;
    const { error } = await read(text, { column: "nums" });
    if (error === undefined) valid += JSON.parse(text).length;
    else expect(() => JSON.parse(text), text).toThrow();
  }
  expect(valid).toBeGreaterThan(300);
});
