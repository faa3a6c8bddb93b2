import { describe, expect, test, vi } from "vitest";
import { assertSolver, checkSolver } from "../../src/testing/index";
import { dp, gallery, greedy } from "../support/gallery.js";
import { expectedOutcome, tableMargin } from "../support/oracle.js";
import { arrayOf } from "../support/rows.js";

const sum = (row) => row.reduce((a, b) => a + b, 0);

const parityGap = (row) => sum(row.map((value, k) => (k % 2 ? -value : value)));
const judge = { min: -1e9, max: 1e9 };

// Each mistake, the options under which it is one, and the length of the shortest row that shows
// it.
const MISTAKES = [
  ["taking the larger end", (row) => greedy(row) >= 0, {}, 4],
  ["taking the larger end, for the margin", greedy, { answer: "margin" }, 4],
  ["comparing odd and even positions", (row) => row.length % 2 === 0 || parityGap(row) >= 0, {}, 5],
  [
    "always taking one parity",
    (row) => (row.length % 2 ? dp(row) : Math.abs(parityGap(row))),
    { answer: "margin" },
    4,
  ],
  ["saying that the first player always wins", () => true, {}, 3],
  ["> for >=", (row) => dp(row) > 0, { min: 1 }, 2],
  [
    "> for >=, behind the even-length shortcut",
    (row) => row.length % 2 === 0 || dp(row) > 0,
    { min: 1 },
    3,
  ],
  ["a 32-bit table", (row) => dp(row, (margin) => margin | 0), { answer: "margin", max: 1e9 }, 6],
  [
    "a 32-bit table, for the winner",
    (row) => dp(row, (margin) => margin | 0) >= 0,
    { max: 1e9 },
    6,
  ],
  ["a 32-bit total", (row) => ((sum(row) | 0) + dp(row)) / 2, { answer: "first", ...judge }, 3],
  ["a 32-bit float table", (row) => dp(row, Math.fround), { answer: "margin", max: 1e9 }, 1],
  [
    "assuming no negatives",
    (row) => Math.max(0, (sum(row) + dp(row)) / 2),
    { answer: "first", ...judge },
    1,
  ],
  ["saying that one or two values always win", (row) => row.length <= 2 || dp(row) >= 0, judge, 1],
  [
    "no base case for one value",
    (row) => (row.length === 1 ? row[1].valueOf() : dp(row)),
    { answer: "margin" },
    1,
  ],
  ["no base case for the empty row", (row) => dp(row), { answer: "margin", minLength: 0 }, 0],
  ["a buffer one short", (row) => dp(row.slice(0, 19)), { answer: "margin" }, 20],
  ["a buffer one short, for the winner", (row) => dp(row.slice(0, 19)) >= 0, { maxLength: 21 }, 20],
  ["finding a value by indexOf", (row) => dp([...new Set(row)]), { answer: "margin", min: 1 }, 2],
  [
    "stopping at a zero",
    (row) => dp(row.includes(0) ? row.slice(0, row.indexOf(0) + 1) : row),
    { answer: "margin" },
    2,
  ],
];

describe("checkSolver catches", () => {
  test.each(MISTAKES)("%s", async (_, solver, options, shortest) => {
    const { minLength = 1, min = 0, max = 1e7 } = options;
    for (let seed = 0; seed < 40; seed++) {
      const report = await checkSolver(solver, { ...options, seed });
      expect(report.ok, `seed ${seed}`).toBe(false);
      expect(report.row.length, `seed ${seed}: ${report.row}`).toBeLessThanOrEqual(shortest + 2);
      expect(report.row.length).toBeGreaterThanOrEqual(minLength);
      expect(report.row.every((value) => value >= min && value <= max)).toBe(true);
      if (report.reason === "wrong") expect(solver([...report.row])).not.toBe(report.expected);
    }
  });

  test("a fault that only long rows have, and shrinks to its edge", async () => {
    const solver = (row) => row.length <= 1000;
    const report = await checkSolver(solver, { maxLength: 5000, max: 0, seed: 1 });
    expect(report.row).toEqual(arrayOf(1001, () => 0));
  });
});

describe("checkSolver passes", () => {
  const stoneGame = (row) => row.length % 2 === 0 && sum(row) % 2 === 1;

  test.each([
    ["the DP", (row) => dp(row) >= 0, {}],
    ["a solver that empties its input", (row) => dp(row.splice(0)), { answer: "margin", ...judge }],
    ["an async solver", async (row) => (sum(row) + dp(row)) / 2, { answer: "first" }],
    [
      "a solver in bigints, beyond 2^53",
      tableMargin,
      { answer: "margin", min: -(2 ** 53 - 1), max: 2 ** 53 - 1 },
    ],
    [
      "LeetCode 877's `return true`",
      () => true,
      { minLength: 2, maxLength: 500, min: 1, max: 500, filter: stoneGame },
    ],
    [
      "a filter that wants one length",
      () => true,
      { filter: (row) => row.splice(0).length === 18 },
    ],
  ])("%s", async (_, solver, options) => {
    for (const seed of [1, 2, 3]) {
      expect(await checkSolver(solver, { ...options, seed })).toStrictEqual({
        ok: true,
        runs: options.maxLength > 128 || /cses|877|atcoder/.test(options.problem) ? 1200 : 3000,
        seed,
      });
    }
  });
});

describe("a report", () => {
  test("has the shrunk row and both answers", async () => {
    expect(await checkSolver((row) => dp(row) > 0, { min: 1, seed: 1 })).toStrictEqual({
      ok: false,
      runs: expect.any(Number),
      seed: 1,
      row: [1, 1],
      expected: true,
      reason: "wrong",
      actual: false,
    });
  });

  test("has the error that was thrown or rejected", async () => {
    const error = new Error("three");
    const report = await checkSolver(
      (row) => (row.length === 3 ? Promise.reject(error) : dp(row)),
      { answer: "margin", seed: 1 },
    );
    expect(report).toMatchObject({
      ok: false,
      row: [0, 0, 0],
      expected: 0,
      reason: "threw",
      error,
    });
  });

  test("is replayed by its seed", async () => {
    const random = vi.spyOn(Math, "random").mockReturnValueOnce(0.25);
    const report = await checkSolver(greedy, { answer: "margin" });
    random.mockRestore();
    expect(report.seed).toBe(2 ** 29);
    expect(await checkSolver(greedy, { answer: "margin", seed: report.seed })).toEqual(report);
  });

  test.each([
    [1, "wins"],
    [true, "margin"],
    ["1", "margin"],
    [undefined, "first"],
  ])("does not take %j as an answer for %s", async (actual, answer) => {
    const report = await checkSolver(() => actual, {
      answer,
      min: 1,
      max: 1,
      maxLength: 1,
      seed: 1,
    });
    expect(report).toMatchObject({ ok: false, runs: 1, actual });
  });
});

test("every row obeys the options, short ones come first, and shrinking has a budget", async () => {
  const rows = [];
  const options = {
    answer: "margin",
    minLength: 3,
    maxLength: 300,
    min: -5,
    max: 1e9,
    filter: (row) => row[0] !== row[1],
    seed: 1,
  };
  const report = await checkSolver(
    (row) => (rows.push([...row]), sum(row) > 1e11 ? NaN : dp(row)),
    options,
  );
  expect(report.ok).toBe(false);
  expect(rows.length - report.runs).toBeLessThanOrEqual(1000);
  expect(rows.slice(0, 3).map((row) => row.length)).toEqual([3, 3, 3]);
  expect(rows.filter((row) => row.length < 3 || row.length > 300 || row[0] === row[1])).toEqual([]);
  expect(
    rows.flat().filter((value) => !Number.isInteger(value) || value < -5 || value > 1e9),
  ).toEqual([]);
});

test("a fault on every row shrinks to the least one in a few calls, also with an odd total", async () => {
  let calls = 0;
  const { row } = await checkSolver(() => ++calls < 0, { problem: "leetcode-877", seed: 1 });
  expect(row).toEqual([1, 2]);
  expect(calls).toBeLessThan(20);
});

test.each([
  [{ minLength: 5, maxLength: 4 }, "ERR_NO_ROWS", "minLength is 5, which is above maxLength, 4."],
  [{ min: 2e7 }, "ERR_NO_ROWS", "min is 20000000, which is above max, 10000000."],
  [{ filter: () => false }, "ERR_NO_ROWS", "the filter rejected"],
  [{ runs: 0 }, "ERR_INVALID_OPTION", "Option runs must be an integer from 1"],
  [{ maxLength: 1e6 + 1 }, "ERR_INVALID_OPTION", "from 0 to 1000000, not 1000001."],
  [{ max: 0.5 }, "ERR_INVALID_OPTION", "Option max must be an integer"],
  [{ answer: "score" }, "ERR_INVALID_OPTION", "Option answer must be one of"],
  [{ filter: true }, "ERR_INVALID_OPTION", "Option filter must be a function"],
  [{ problem: "cses" }, "ERR_INVALID_OPTION", 'Option problem must be one of "leetcode-486", '],
  [{ examples: [1, 2] }, "ERR_INVALID_OPTION", "Option examples[0] must be an array, not 1."],
  [{ examples: [[1, 0.5]] }, "ERR_INVALID_OPTION", "Option examples[0][1] must be an integer"],
  [{ filter: async () => false }, "ERR_NO_ROWS", "the filter rejected"],
  [{ numRuns: 5 }, "ERR_INVALID_OPTION", 'Unknown option "numRuns"'],
])("options %j are an error", async (options, code, message) => {
  await expect(checkSolver(() => true, options)).rejects.toMatchObject({
    code,
    message: expect.stringContaining(message),
  });
});

test("a solver must be a function", async () => {
  await expect(checkSolver("./a.out")).rejects.toMatchObject({ code: "ERR_INVALID_SOLVER" });
});

describe("the gallery of faulty solvers", () => {
  // The rest take a second each on their long rows. `npm run bench -- gallery` has them all.
  const quick = gallery().filter(([, problem]) => /leetcode-486|usaco/.test(problem));

  test.each(quick)("one that %s fails within the first 20 rows", async (_, problem, solver) => {
    for (const seed of [1, 2, 3]) {
      expect((await checkSolver(solver, { problem, runs: 20, seed })).ok).toBe(false);
    }
  });
});

test("a problem supplies the defaults, and any other option wins", async () => {
  const first = (row) => expectedOutcome(row).first;
  expect((await checkSolver(first, { problem: "cses-1097", runs: 30, seed: 1 })).ok).toBe(true);
  const options = { problem: "cses-1097", answer: "margin", max: -5, maxLength: 3, seed: 1 };
  expect(await checkSolver(first, options)).toMatchObject({ row: [-5, -5], expected: 0 });
  expect((await checkSolver(() => true, { problem: "leetcode-877", seed: 1 })).ok).toBe(true);
  const odd = { problem: "leetcode-877", minLength: 3, maxLength: 3, seed: 1 };
  expect((await checkSolver(() => true, odd)).row).toEqual([1, 3, 1]);
});

test("the answer may be both totals", async () => {
  const totals = (row) => [(sum(row) + dp(row)) / 2, BigInt((sum(row) - dp(row)) / 2)];
  expect((await checkSolver(totals, { answer: "totals", seed: 1 })).ok).toBe(true);
  for (const wrong of [(row) => totals(row).reverse(), (row) => [...totals(row), 0], sum]) {
    const report = await checkSolver(wrong, { answer: "totals", min: 1, seed: 1 });
    expect(report).toMatchObject({ row: [1], expected: [1, 0] });
  }
});

test("examples come first, whatever the bounds", async () => {
  const rows = [];
  const examples = [[4, 5, 1, 3], [-7]];
  await checkSolver((row) => (rows.push([...row]), dp(row) >= 0), { examples, runs: 3, seed: 1 });
  expect(rows).toEqual([...examples, expect.any(Array)]);
  const report = await checkSolver(() => true, { examples, runs: 1, seed: 1 });
  expect(report).toMatchObject({ runs: 2, row: [-7], expected: false });
});

test("an async filter is awaited", async () => {
  const filter = async (row) => row.length % 2 === 0;
  expect((await checkSolver(() => true, { filter, seed: 1 })).ok).toBe(true);
});

test("the large values of a near tie are shrunk together", async () => {
  const examples = [[1_669_400, 1_669_401, 0]];
  const missesByOne = (row) => dp(row) >= -1;
  expect((await checkSolver(missesByOne, { examples, seed: 1 })).row).toEqual([0, 1, 0]);
});

test("shrinking stops when its time is up", async () => {
  let calls = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => calls * 1000);
  const report = await checkSolver(() => (calls++, null), { minLength: 20, seed: 1 });
  clock.mockRestore();
  expect(report.ok).toBe(false);
  expect(calls).toBeLessThanOrEqual(4);
});

describe("assertSolver", () => {
  const faultOf = (solver, options) =>
    assertSolver(solver, { seed: 1, ...options }).catch((error) => error);

  test("resolves to nothing for a right solver", async () => {
    expect(await assertSolver((row) => dp(row) >= 0, { seed: 1 })).toBeUndefined();
  });

  test("rejects with the row, both answers, the seed and the report", async () => {
    const solver = (row) => dp(row) > 0;
    const error = await faultOf(solver, { min: 1 });
    expect(error).toBeInstanceOf(Error);
    expect(error.code).toBe("ERR_SOLVER_FAULT");
    expect(error.message).toMatch(
      /seed 1\b.*\nRow: +\[1, 1\]\nExpected: true\nActual: +false\nEarlier/,
    );
    expect(error.report).toEqual(await checkSolver(solver, { min: 1, seed: 1 }));
    expect("cause" in error).toBe(false);
  });

  test("has what was thrown as its cause, and abridges a long row", async () => {
    const thrown = new RangeError("full");
    const error = await faultOf((row) => row.length <= 1000 || Promise.reject(thrown), {
      maxLength: 5000,
      max: 0,
    });
    expect(error.cause).toBe(thrown);
    expect(error.message).toMatch(/0, … 989 more …, 0.*\n.*\n.*it threw RangeError: full/);
    expect(error.report.row.length).toBe(1001);
  });

  test("says so if the row passes the next time", async () => {
    let calls = 0;
    expect((await faultOf((row) => calls++ > 0 && dp(row) >= 0)).message).toContain("flaky");
  });
});

describe("a move", () => {
  const gains = (row) => [
    row[0] - Number(tableMargin(row.slice(1))),
    row.at(-1) - Number(tableMargin(row.slice(0, -1))),
  ];
  const options = { answer: "move", minLength: 0, runs: 300, seed: 1 };

  test.each(["left", "right"])("passes if it is a best one, with a tie going %s", async (tie) => {
    const sideOf = ([left, right]) => (left === right ? tie : left > right ? "left" : "right");
    expect((await checkSolver((row) => sideOf(gains(row)), options)).ok).toBe(true);
  });

  test("fails if it is worse, and both sides are named", async () => {
    const error = await assertSolver(
      (row) => (row[0] >= row.at(-1) ? "left" : "right"),
      options,
    ).catch((error) => error);
    const [left, right] = gains(error.report.row);
    expect(error.report.expected).toBe(left > right ? "left" : "right");
    expect(error.message).toMatch(/Expected: "(left|right)"\nActual: +"(?!\1)(left|right)"/);
  });

  test.each([undefined, 0, "LEFT"])(
    "fails if it is %j, also where either side would do",
    async (move) => {
      expect(await checkSolver(() => move, options)).toMatchObject({
        row: [0],
        expected: "left",
        actual: move,
      });
    },
  );

  test.each([{ examples: [[]] }, { maxLength: 0 }])(
    "cannot be asked of an empty row: %j",
    async (empty) => {
      await expect(checkSolver(() => "left", { ...options, ...empty })).rejects.toThrow(
        "An empty row has no move",
      );
    },
  );
});

test("the answer may be the winner's total", async () => {
  const options = { answer: "winning-total", min: -50, seed: 1 };
  expect((await checkSolver((row) => (sum(row) + Math.abs(dp(row))) / 2, options)).ok).toBe(true);
  expect(
    await checkSolver((row) => (sum(row) + dp(row)) / 2, { ...options, min: 0 }),
  ).toMatchObject({ row: [0, 1, 0], expected: 1, actual: 0 });
});
