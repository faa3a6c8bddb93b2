// What a report says of a fault, and which fault it is.
import { processError } from "vitest/internal/browser";
import { afterEach, expect, test, vi } from "vitest";
import { abridge } from "../../src/testing/abridge";
import { assertBatchSolver, assertSolver, checkSolver } from "../../src/testing/index";
import { dp } from "../support/gallery.js";
import { arrayOf } from "../support/rows.js";

const options = { answer: "margin", seed: 1 };
const caught = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error,
  );
const actualOf = async (solver) =>
  /^Actual: +(.*)/m.exec((await caught(assertSolver(solver, options))).message)[1];

afterEach(() => vi.useRealTimers());

const circle = { margin: 1 };
circle.self = circle;

test.each([
  [{ margin: 4242, winner: "first" }, '{ margin: 4242, winner: "first" }'],
  [Object.assign(Object.create(null), { totals: [1n, 2n] }), "{ totals: [1n, 2n] }"],
  [circle, "{ margin: 1, self: { margin: 1, self: {…} } }"],
  [
    new (class Result {
      lead = 3;
    })(),
    "{ lead: 3 }",
  ],
  [Int8Array.of(1, 2), "Int8Array [1, 2]"],
  [Array(1000).fill(0), `[${"0, ".repeat(40)}… 960 more]`],
  [
    {
      get margin() {
        throw new Error("no");
      },
    },
    "an object",
  ],
])("what a solver returned is shown: %#", async (value, words) => {
  expect(await actualOf(() => value)).toBe(words);
});

test("an error is known by its name and message, whatever its class", async () => {
  const foreign = Object.create({ name: "RangeError" }, { message: { value: "too deep" } });
  expect(await actualOf(() => Promise.reject(foreign))).toBe("it threw RangeError: too deep");
});

test("shrinking keeps a wrong answer apart from a throw, and one class of error from another", async () => {
  const examples = [[9, 4, 6, 5, 2, 7, 3, 8]];
  const throwing = (error) => () => {
    throw error;
  };
  const shrunk = (short, long) =>
    checkSolver((row) => (row.length < 4 ? short() : long()), { ...options, examples });
  const [wrong, range, type] = [() => 0.5, throwing(new RangeError()), throwing(new TypeError())];
  const row = [0, 0, 0, 0];
  expect(await shrunk(range, wrong)).toMatchObject({ row, reason: "wrong" });
  expect(await shrunk(wrong, range)).toMatchObject({ row, reason: "threw" });
  expect(await shrunk(range, type)).toMatchObject({ row, error: { name: "TypeError" } });
});

test("a batch solver that throws on a row has that row marked", async () => {
  const solver = (rows) => rows.map((row) => (row.includes(77) ? row.no.such : dp(row)));
  const examples = [[77], [1, 2], [3]];
  const { report } = await caught(assertBatchSolver(solver, { ...options, examples }));
  expect([report.rows, report.index]).toEqual([[[77]], 0]);
});

test("one that throws only on several rows has none blamed", async () => {
  const solver = (rows) =>
    rows.length > 2 && rows[0].length > 1
      ? Promise.reject(new Error("full"))
      : rows.map((row) => dp(row));
  const { message } = await caught(assertBatchSolver(solver, options));
  expect(message.split("\n").slice(1)).toEqual([
    "Batch:    3 rows, 4 values in all",
    "       0: [0, 0]",
    "       1: [0]",
    "       2: [0]",
    "On these rows together, it threw Error: full",
    expect.stringMatching(/^Earlier rows had run/),
  ]);
});

test("in a typed array, and only there, 1 and 0 say who wins", async () => {
  const check = (List, encode) =>
    assertBatchSolver((rows) => List.from(rows, (row) => encode(dp(row) >= 0)), {
      runs: 30,
      seed: 1,
    });
  await check(Uint8Array, Number);
  await check(BigInt64Array, BigInt);
  for (const [List, encode] of [
    [Array, Number],
    [Uint8Array, (wins) => 2 * wins],
    [Uint8Array, () => 1],
  ]) {
    expect((await caught(check(List, encode))).code).toBe("ERR_SOLVER_FAULT");
  }
});

test("shrinking keeps its limit of 3 s under fake timers", async () => {
  const wait = setTimeout.bind(globalThis);
  vi.useFakeTimers();
  let calls = 0;
  const slow = () => new Promise((resolve) => wait(() => resolve(++calls), 500));
  await checkSolver(async (row) => ((await slow()) && row.length < 300 ? dp(row) : 0.5), {
    ...options,
    maxLength: 300,
    examples: [Array(300).fill(99)],
  });
  expect(calls).toBeLessThan(9);
});

// The commonest mistake of all: its memo outlives the row.
function withStaleMemo() {
  const memo = new Map();
  return (row) => {
    if (!memo.has(row.length)) memo.set(row.length, dp(row));
    return memo.get(row.length);
  };
}

test("a solver that keeps state is not said to fail on one row alone", async () => {
  const [one, many] = [withStaleMemo(), withStaleMemo()];
  for (const check of [
    () => assertSolver(one, options),
    () => assertBatchSolver((rows) => rows.map(many), options),
  ]) {
    const { message } = await caught(check());
    expect(message).toMatch(/Earlier rows had run.*never cleared/);
    expect(message).not.toContain("fails on its own");
  }
  const { report } = await caught(assertBatchSolver((rows) => rows.map(withStaleMemo()), options));
  expect(report.rows.toSorted()).toEqual([[0], [1]]);
});

test("no earlier rows are blamed if the first call failed, though its row was shrunk", async () => {
  const { message } = await caught(assertSolver(() => 0.5, { ...options, examples: [[7, 1]] }));
  expect(message).toMatch(/Row: +\[0\]/);
  expect(message).not.toContain("Earlier");
});

test.each([
  ["at once", (answers) => answers],
  ["in a promise", async (answers) => answers],
])("two checks at once share a solver that reuses its result, and gives it %s", async (_, give) => {
  const reused = [];
  const ofBatch = (rows) => (
    reused.splice(0, Infinity, ...rows.map((row) => dp(row))),
    give(reused)
  );
  const outcome = {};
  const ofRow = (row) => give(Object.assign(outcome, { margin: dp(row) }));
  const checks = [1, 2, 3].flatMap((seed) => [
    assertBatchSolver(ofBatch, { ...options, seed, runs: 60 }),
    assertSolver(ofRow, { answer: "outcome", seed, runs: 200 }),
  ]);
  expect(await Promise.all(checks)).toEqual(Array(6).fill(undefined));
});

test("a getter that throws as an answer is read is a fault, with a row", async () => {
  const error = new Error("no");
  const withGetter = (target, key) =>
    Object.defineProperty(target, key, {
      get() {
        throw error;
      },
    });
  const threw = { reason: "threw", error, row: [0] };
  for (const [answer, given] of [
    ["outcome", withGetter({}, "margin")],
    ["move", withGetter({}, "side")],
    ["line", [withGetter({}, "side")]],
    ["totals", withGetter([0, 0], 0)],
    ["margin", withGetter({}, "then")],
  ]) {
    expect(await checkSolver(() => given, { answer, seed: 1 })).toMatchObject(threw);
  }
  const batch = assertBatchSolver((rows) => withGetter(rows.map(Number), 0), options);
  expect((await caught(batch)).report).toMatchObject(threw);
});

test("an instance with private fields is kept as a plain copy", async () => {
  class Result {
    #margin = 0.5;
    get margin() {
      return this.#margin;
    }
    toJSON() {
      return this.#margin;
    }
  }
  const { actual } = await checkSolver(() => new Result(), { answer: "outcome", seed: 1 });
  expect(actual).toStrictEqual({ margin: 0.5 });
  expect(JSON.stringify(actual)).toBe('{"margin":0.5}');
});

test("a report says so if shrinking ran out of calls", async () => {
  // Only a small part of a long row's values may be lowered, so there is always more to try.
  const solver = (row) => (row.length >= 300 && row.every((value) => value > 1e6) ? 0.5 : dp(row));
  const examples = [Array(300).fill(9e6)];
  const { message } = await caught(assertSolver(solver, { ...options, maxLength: 300, examples }));
  expect(message).toMatch(
    /^.*\(seed 1\)\. Shrinking stopped early, so a simpler row may fail too\./,
  );
});

test.each([
  [Array(200).fill(0), "0 0 0 0 0 0 0 0 … 188 more … 0 0 0 0"],
  [Array(200).fill(0).with(100, 7), "0 0 0 0 0 0 0 0 … 91 more … 0 7 0 0 … 93 more … 0 0 0 0"],
  [Array(200).fill(0).with(9, 7), "0 0 0 0 0 0 0 0 0 7 0 0 … 184 more … 0 0 0 0"],
  [Array(200).fill(0).with(195, 7), "0 0 0 0 0 0 0 0 … 186 more … 0 7 0 0 0 0"],
  [Array(99).fill(1).fill(2, 50), "1 1 1 1 1 1 1 1 … 41 more … 1 2 2 … 43 more … 2 2 2 2"],
  [
    arrayOf(99, (k) => k % 2).with(50, 5),
    "0 1 0 1 0 1 0 1 … 41 more … 1 5 1 0 … 42 more … 1 0 1 0",
  ],
  [arrayOf(99, (k) => k), "0 1 2 3 4 5 6 7 … 87 more … 95 96 97 98"],
])("an abridged row shows what breaks its pattern: %#", (row, text) => {
  expect(abridge(row, " ")).toBe(text);
});

test.each([
  ["totals", [0, 0], (kept, row) => kept.fill(row.length > 2 ? 0.5 : 0)],
  ["totals", new Float64Array(2), (kept, row) => kept.fill(row.length > 2 ? 0.5 : 0)],
  ["outcome", {}, (kept, row) => Object.assign(kept, { margin: row.length > 2 ? 0.5 : 0 })],
  ["line", [{}], (kept, row) => ((kept[0].side = row.length > 1 ? "up" : "left"), kept)],
])("a report of %s keeps what a reused answer was at the time", async (answer, kept, write) => {
  const report = await checkSolver((row) => write(kept, row), { answer, max: 0, seed: 1 });
  expect(report.actual).toEqual(write(structuredClone(kept), report.row));
  write(kept, []);
  expect(report.actual).not.toEqual(kept);
});

test("a large batch is counted, and a test runner prints none of it", async () => {
  const solver = (rows) => rows.map((row) => (rows.length > 255 ? 0.5 : dp(row)));
  const error = await caught(assertBatchSolver(solver, { ...options, maxLength: 1 }));
  expect(error.message).toContain("256 rows, 256 values in all");
  expect(JSON.stringify(processError(error)).length).toBeLessThan(5000);
  expect(error.report.rows.length).toBe(256);
});
