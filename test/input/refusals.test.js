import { describe, expect, test } from "vitest";
import { WINDOW_ROWS, WINDOW_VALUES } from "../../assembly/capacity";
import * as library from "../../src/index";
import {
  bestMove,
  expectRefusal,
  optimalPlay,
  optimalPlayBatch,
  predictTheWinner,
  solve,
  solveBatch,
  streamOf,
} from "../support/library.js";
import { arrayOf } from "../support/rows.js";

const notANumber = (value, quoted) => [
  value,
  TypeError,
  "ERR_INVALID_VALUE",
  `${quoted}, which is not a number or a bigint.`,
];

describe("values", () => {
  test.each([
    [
      1.5,
      RangeError,
      "ERR_NOT_INTEGER",
      "1.5, which is not an integer. Scale all the values and round them: for two decimal places, Math.round(x * 100).",
    ],
    [NaN, RangeError, "ERR_NOT_INTEGER", "NaN, which is not an integer."],
    [-Infinity, RangeError, "ERR_NOT_INTEGER", "-Infinity, which is not an integer."],
    [
      2 ** 53,
      RangeError,
      "ERR_UNSAFE_INTEGER",
      "9007199254740992, beyond the safe integers, so it may have been rounded. Pass it as a bigint.",
    ],
    notANumber("7", '"7"'),
    notANumber("7".repeat(99), `"${"7".repeat(38)}…`),
    notANumber(null, "null"),
    notANumber(undefined, "undefined"),
    notANumber(true, "true"),
    notANumber([1], "an array"),
    notANumber(Object.create(null), "an object"),
    notANumber(Symbol("coin"), "Symbol(coin)"),
    notANumber(() => 1, "a function"),
  ])("case %# is refused by every entry point, with its place", (value, Kind, code, cause) => {
    const row = [1, 2, value, 4];
    const refused = (call, name) =>
      expectRefusal(call, Kind, code, `Position 2 of ${name} is ${cause}`);
    for (const method of ["auto", "memo", "iterative", "bitmask"]) {
      refused(() => solve(row, { method }), "the row");
      refused(() => solveBatch([[1], row, row], { method }), "row 1");
    }
    refused(() => predictTheWinner(row), "the row");
    refused(() => bestMove(row), "the row");
    refused(() => bestMove(row.slice(0, 3)), "the row");
    refused(() => optimalPlay(row), "the row");
    refused(() => optimalPlayBatch([[1], row, row]), "row 1");
    refused(() => streamOf(row), "the chunk");
    refused(() => solveBatch({ values: [0, 0, 0, 0, ...row], rowLength: 4 }), "row 1");
    refused(() => solveBatch({ values: [0, 0, ...row], offsets: [1, 2, 6] }), "row 1");
  });

  test("a bad value is found at every position of short and long rows", () => {
    const cases = [9, 70].flatMap((length) => arrayOf(length, (at) => [length, at]));
    cases.push([WINDOW_VALUES + 9, WINDOW_VALUES - 1], [WINDOW_VALUES + 9, WINDOW_VALUES + 8]);
    for (const [length, at] of cases) {
      const row = arrayOf(length, () => 1);
      const place = `Position ${at} of the row`;
      for (const value of [0.5, NaN, Infinity]) {
        expectRefusal(
          () => solve(Float64Array.from(row.with(at, value))),
          RangeError,
          "ERR_NOT_INTEGER",
          place,
        );
      }
      expectRefusal(
        () => solve(Float32Array.from(row.with(at, -(2 ** 60)))),
        RangeError,
        "ERR_UNSAFE_INTEGER",
        place,
      );
      expectRefusal(() => solve(row.with(at, "1")), TypeError, "ERR_INVALID_VALUE", place);
    }
  });

  test("a hole is refused", () => {
    const row = [1, 2, 3];
    delete row[1];
    expectRefusal(
      () => solve(row),
      TypeError,
      "ERR_INVALID_VALUE",
      "Position 1 of the row is undefined",
    );
  });

  test("a row in a later window is named by its index in the batch", () => {
    const rows = arrayOf(WINDOW_ROWS + 9, () => [1, 2]).with(WINDOW_ROWS + 5, [1, 0.5]);
    expectRefusal(
      () => solveBatch(rows),
      RangeError,
      "ERR_NOT_INTEGER",
      `Position 1 of row ${WINDOW_ROWS + 5} `,
    );
  });

  test.runIf(globalThis.Float16Array)("a Float16Array is checked for fractions", () => {
    expectRefusal(
      () => solve(Float16Array.of(1, 0.5)),
      RangeError,
      "ERR_NOT_INTEGER",
      "Position 1",
    );
  });
});

test.each([
  ["123"],
  [null],
  [undefined],
  [5],
  [{ length: 1 }],
  [new Set([1])],
  [new DataView(new ArrayBuffer(8))],
])("non-row %# is refused", (row) => {
  expectRefusal(
    () => solve(row),
    TypeError,
    "ERR_INVALID_ROW",
    /^Expected an array or a typed array as the row, not /,
  );
  expectRefusal(() => solveBatch([[1], row]), TypeError, "ERR_INVALID_ROW", / as row 1, not /);
});

describe("batches", () => {
  const values = Int32Array.of(1, 2, 3);

  test.each([
    [null, "not null."],
    ["1,2", 'not "1,2".'],
    [values, "not a bare typed array."],
    [{ rowLength: 1 }, "but values is undefined."],
    [{ values }, "but offsets is undefined."],
    [{ values, offsets: 3 }, "but offsets is 3."],
    [{ values, rowLength: 1, offsets: [0, 3] }, "not both at once."],
  ])("non-batch %# is refused", (batch, found) => {
    const message = `A batch is an array of rows, { values, rowLength } or { values, offsets }, ${found}`;
    expectRefusal(() => solveBatch(batch), TypeError, "ERR_INVALID_BATCH", message);
  });

  test.each([
    [0, "rowLength must be an integer of at least 1, not 0."],
    [-1, "not -1."],
    [1.5, "not 1.5."],
    ["3", 'not "3".'],
    [2, "3 values in rows of 2 leave 1 over."],
    [4, "3 values in rows of 4 leave 3 over."],
  ])("rowLength %j is refused", (rowLength, message) => {
    expectRefusal(
      () => solveBatch({ values, rowLength }),
      RangeError,
      "ERR_INVALID_ROW_LENGTH",
      message,
    );
  });

  test.each([
    [[], "offsets is empty"],
    [[4], "offsets[0] is 4, past the end of the 3 values."],
    [[0, 4], "offsets[1] is 4, past the end of the 3 values."],
    [[2, 4], "offsets[1] is 4, past the end"],
    [[0, 2 ** 32 + 1], "offsets[1] is 4294967297, past the end"],
    [[-1, 1], "offsets[0] is -1, below 0"],
    [[0, 2, 1], "offsets[2] is 1, below 2: offsets start at 0 or more and never fall."],
    [[0, 1.5], "offsets[1] is 1.5, which is not an integer."],
    [[0, 1, "2"], 'offsets[2] is "2", which is not an integer.'],
  ])("offsets %j are refused", (offsets, message) => {
    for (const method of ["auto", "iterative"]) {
      expectRefusal(
        () => solveBatch({ values, offsets }, { method }),
        RangeError,
        "ERR_INVALID_OFFSETS",
        message,
      );
    }
  });
});

describe("options", () => {
  const refused = (call, message) => expectRefusal(call, TypeError, "ERR_INVALID_OPTION", message);

  test("unknown keys and values are refused", () => {
    refused(
      () => solve([1], { bigInt: true }),
      'Unknown option "bigInt". This function takes method, backend, bigint.',
    );
    refused(
      () => solve([1], { method: "dp" }),
      'Option method must be one of "auto", "memo", "iterative", "bitmask", not "dp".',
    );
    refused(
      () => solveBatch([], { backend: "gpu" }),
      'Option backend must be one of "auto", "wasm", "js", not "gpu".',
    );
    refused(() => solve([1], { bigint: 1 }), "Option bigint must be one of false, true, not 1.");
    refused(() => solve([1], { method: null }), "not null.");
    for (const options of [null, "memo", 0, []]) {
      refused(() => library.solve([1], options), "Options must be an object");
    }
  });

  test("one value serves every function, and each checks it", () => {
    const calls = [
      (options) => predictTheWinner([1], options),
      (options) => bestMove([1], options).value,
      (options) => library.optimalPlay([1], options)[0].value,
      (options) => new library.StreamSolver(options).solve().margin,
      (options) => streamOf([1]).solve(options).margin,
    ];
    const options = { method: "memo", backend: "js", bigint: true };
    expect(calls.map((call) => call(options))).toEqual([true, 1n, 1n, 0, 1n]);
    for (const call of calls) refused(() => call({ method: "dp" }), "Option method must be");
  });

  test("undefined stands for the default", () => {
    expect(
      library.solve([3], { method: undefined, backend: undefined, bigint: undefined }).margin,
    ).toBe(3);
  });
});

test.each([Int32Array, Float64Array, BigInt64Array])("a detached %o is refused", (Type) => {
  const row = new Type(4);
  structuredClone(row.buffer, { transfer: [row.buffer] });
  for (const [name, call] of [
    ["the row", () => solve(row)],
    ["the row", () => solve(row, { method: "memo" })],
    ["the row", () => bestMove(row)],
    ["the row", () => library.optimalPlay(row)],
    ["the chunk", () => streamOf([1], row)],
    ["row 1", () => solveBatch([[1], row])],
    ["the batch's values", () => solveBatch({ values: row, rowLength: 2 })],
    ["the batch's values", () => solveBatch({ values: row, offsets: [0] })],
    ["the batch's offsets", () => solveBatch({ values: [1], offsets: row })],
  ]) {
    expectRefusal(call, TypeError, "ERR_INVALID_ROW", `The buffer of ${name} is detached`);
  }
});
