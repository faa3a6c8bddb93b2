// The engine, with a runner and a clock that are fakes.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { examine } from "../../src/judge/examine";
import { readSettings } from "../../src/judge/settings";
import { fusedMargin } from "../support/oracle.js";

vi.mock("../../src/testing/clock", () => ({ realTime: () => performance.now() }));

beforeEach(() => vi.useFakeTimers({ toFake: ["performance"] }));
afterEach(() => vi.useRealTimers());

const wins = (row) => String(fusedMargin(row) >= 0n);
const stop = (verdict, what = "stopped") => ({ verdict, what });

/**
 * Examines `answer(row, earlier)`, which gets the rows that its process has had. It gives an output
 * or a stop. `secondsOf` is how long it takes.
 */
async function examined(
  answer,
  { keepsState = true, secondsOf = () => 0, patience = Infinity, ...options } = {},
) {
  const asked = [];
  const progress = [];
  let earlier = [];
  const runner = {
    mostRows: 1,
    keepsState,
    async ask([row], limits) {
      asked.push(row);
      const seconds = Math.min(secondsOf(row), limits.seconds);
      vi.advanceTimersByTime(1000 * seconds);
      const given = secondsOf(row) > limits.seconds ? stop("time-limit") : answer(row, earlier);
      if (keepsState) earlier = typeof given === "string" ? [...earlier, row] : [];
      const usage = { seconds, megabytes: row.length };
      return {
        result: typeof given === "string" ? [given] : given,
        usage,
        printed: `saw ${row}`,
        errors: "",
      };
    },
    kill: async () => void (earlier = []),
  };
  const onProgress = ({ rows, failure }) => progress.push(failure ?? rows);
  const examination = await examine(runner, readSettings({ seed: 1, ...options }, "program"), {
    patience,
    onProgress,
  });
  return { ...examination, asked, progress };
}

test("a right solution gets every row, and the most that one used is kept", async () => {
  const { rows, failure, usage, progress } = await examined(wins, {
    runs: 50,
    secondsOf: (row) => row.length / 10,
  });
  expect([rows, failure, usage]).toEqual([50, undefined, { seconds: 2, megabytes: 20 }]);
  expect(progress).toEqual([...Array(50).keys()]);
});

test("a wrong answer is shrunk, and the caller hears of each step", async () => {
  const { failure, progress } = await examined(() => "true");
  expect(failure).toMatchObject({
    rows: [[0, 1, 0]],
    expected: false,
    actual: true,
    printed: "saw 0,1,0",
    shrinking: "done",
  });
  expect(progress.at(-1)).toMatchObject({ rows: [[0, 1, 0]], shrinking: "under way" });
});

test("a slow solution gets fewer rows, but all the planned ones", async () => {
  const slow = (seconds, options) =>
    examined(wins, { patience: 10, secondsOf: () => seconds, ...options });
  expect((await slow(0.125)).rows).toBe(81);
  const { asked } = await slow(4, { maxLength: 1000 });
  expect(asked.length).toBeLessThan(55);
  expect(asked.map(({ length }) => length)).toEqual(expect.arrayContaining([511, 512, 513]));
  expect(asked.map((row) => Math.max(...row))).toEqual(expect.arrayContaining([127, 256, 32_767]));
});

test("shrinking stops after 10 s", async () => {
  const start = performance.now();
  const crashes = (row) => (row.every(Boolean) ? stop("runtime-error") : wins(row));
  const options = { keepsState: false, examples: [Array(500).fill(9)], secondsOf: () => 2 };
  expect((await examined(crashes, options)).failure.shrinking).toBe("cut short");
  // The failing row is run before the 10 s, and once more after them.
  expect((performance.now() - start) / 1000).toBe(2 + 10 + 2);
});

test.each([true, false])("a time-out counts only if it repeats (state: %s)", async (keepsState) => {
  let calls = 0;
  const slowOnce = (row) => (calls++ === 4 ? stop("time-limit") : wins(row));
  expect((await examined(slowOnce, { keepsState, runs: 20 })).failure).toBe(undefined);
});

test("a time-out keeps a row that overruns clearly", async () => {
  const secondsOf = ({ length }) => [0, 0, 0.12][length] ?? 30;
  const { failure } = await examined(wins, {
    keepsState: false,
    examples: [[0, 0, 0, 0, 0]],
    max: 0,
    timeout: 0.1,
    secondsOf,
  });
  expect(failure).toMatchObject({ verdict: "time-limit", rows: [[0, 0, 0]], cause: undefined });
});

test("a fault that needs an earlier row is shown with it", async () => {
  const { failure } = await examined((row, earlier) =>
    wins(earlier.find(({ length }) => length === row.length) ?? row),
  );
  expect([failure.rows.length, failure.cause]).toEqual([2, expect.stringContaining("keeps state")]);
});

test("a crash that needs an earlier row is not called state", async () => {
  const { failure } = await examined((row, earlier) =>
    earlier.length > 0 ? stop("runtime-error", "crashed with SIGABRT") : wins(row),
  );
  expect([failure.rows.length, failure.cause]).toEqual([
    2,
    expect.stringContaining("out of bounds"),
  ]);
});

test("a leak is no fault, and a row that needs too much by itself is", async () => {
  const leaks = await examined(
    (row, earlier) => (earlier.length > 9 ? stop("memory-limit") : wins(row)),
    { runs: 50 },
  );
  expect([leaks.rows, leaks.failure]).toEqual([50, undefined]);
  const { failure } = await examined((row) => (row.length > 3 ? stop("memory-limit") : wins(row)));
  expect(failure).toMatchObject({ verdict: "memory-limit", rows: [[0, 0, 0, 0]] });
});

test("a solution that fails only once is called flaky", async () => {
  let calls = 0;
  expect((await examined((row) => (calls++ === 4 ? "" : wins(row)))).failure.cause).toContain(
    "is flaky",
  );
});

test.each([
  [{ problem: "baekjoon-5945" }, "cpp", 1, 128],
  [{ problem: "baekjoon-5945" }, "python", 5, 288],
  [{ problem: "baekjoon-11062" }, "javascript", 5, 512],
  [{ problem: "baekjoon-11062" }, "java", 3, 528],
  [{ problem: "baekjoon-11062", timeout: 1, memory: 9 }, "java", 1, 9],
  [{ problem: "cses-1097" }, "python", 1, 512],
  [{ problem: "leetcode-486" }, "python", 5, 1024],
  [{}, "python", 5, Infinity],
])("%j gives %s %d s and %d MB", (options, language, seconds, megabytes) => {
  expect(readSettings(options, "program", language).limits).toEqual({ seconds, megabytes });
});
