import { expect, onTestFinished, test, vi } from "vitest";
import { InputError } from "../../src/text/input-error";
import { fuzzReaders } from "../fuzz/readers.js";
import { quickPath, read, readCarefully } from "../support/read.js";
import { randomInts } from "../support/rows.js";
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
  ["lists", "", "[ 1 -5 233]\r\n", {}],
  ["lines with ids", "", 'ann,"[1, -5, 233]"\n', { idColumn: true }],
  ["a CSV column", "note,nums\n", '"a ""b""\nc","[1, -5, 233]"\n', { column: "nums" }],
  ["a CSV span", "a|b|c|d\n", "1|-5|233|\n", { column: "a:d" }],
  ["JSON records", "", '{"x":1.5,"nums":[\n  1,\n  -5,\n  233\n]}\n', { column: "nums" }],
  ["JSON strings", "", '{"nums":"1 -5 233"}\n', { column: "nums" }],
])("the quick path reads all of %s, as the careful one does", async (_, head, line, options) => {
  const text = head + line.repeat(50);
  const careful = await readCarefully(text, options);
  expect(careful.rows).toEqual(Array(50).fill([1, -5, 233]));

  const [one, many, copy, write] = ["readRow", "readLines", "copy", "writeResults"].map((method) =>
    vi.spyOn(quickPath, method),
  );
  onTestFinished(() => vi.restoreAllMocks());
  expect(await read(text, options)).toEqual(careful);
  const taken = (spy) => spy.mock.calls.filter((_, k) => spy.mock.results[k].value !== undefined);
  const alone = new Set(taken(one).map(([start]) => start)).size;
  const together = many.mock.results.flatMap(({ value }) => [...(value?.rowEnds ?? [])]).length;
  expect(alone + together).toBe(50);
  expect(write).toHaveBeenCalledTimes(50);
  // A JSON record of several lines is joined, and not copied.
  expect(copy).toHaveBeenCalledTimes(options.column && !line.includes("[\n") ? 50 : 0);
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

test("arrays within arrays do not each search for their end", async () => {
  const find = vi.spyOn(quickPath, "find");
  onTestFinished(() => vi.restoreAllMocks());
  const text = `{"nums":[7],"x":${"[1,".repeat(1000)}1${"]".repeat(1000)}}`;
  expect((await read(text, { column: "nums" })).rows).toEqual([[7]]);
  expect(find.mock.calls.length).toBeLessThan(10);
});

// Each would take minutes if some expression or scan were quadratic.
const LONG = 400_000;
test.each([" ", "\t", "Array", "1", "1,", "[", '"', '""', "#", "np.a(", ", ", "a "])(
  "a long run of %j is read or refused",
  async (piece) => {
    const run = piece.repeat(LONG / piece.length);
    const cell = `"${run.replaceAll('"', '""')}x"`;
    for (const [text, options] of [
      [`${run}x\n1 ${run}x\n`, {}],
      [`a,${run}x\n`, { idColumn: true }],
      [`${cell},nums\n${cell},${cell}\n`, { column: "nums" }],
      [
        `[{"a":${JSON.stringify(run)},\n"nums":[1]},{"nums":${JSON.stringify(`${run}x`)}}]`,
        { column: "nums" },
      ],
    ]) {
      const { error } = await read(text, options);
      expect(error === undefined || error instanceof InputError, error?.stack).toBe(true);
    }
  },
);
