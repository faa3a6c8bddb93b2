// The batches that reach past a kernel's first window.
import { describe, expect, test } from "vitest";
import { solveBatch } from "../../src/index";
import { assertBatchSolver } from "../../src/testing/index";
import { largeBatches } from "../../src/testing/large-batches";
import { readCheckOptions } from "../../src/testing/settings";
import { WINDOW_MUTANTS } from "../support/search-mutants.js";

const right = (rows) => solveBatch(rows).margin;

// Of each large batch: its counts, and its distinct rows.
async function largeWithin({ sameLength = false, ...options }) {
  const settings = readCheckOptions({ ...options, seed: 1 }, ["wins", "first"]);
  const found = [];
  for await (const rows of largeBatches(settings, sameLength)) {
    const values = rows.reduce((sum, { length }) => sum + length, 0);
    found.push({ count: rows.length, values, distinct: [...new Set(rows)] });
  }
  return found;
}

test("each size of cell has batches of many rows and values, with and without negatives", async () => {
  const large = (await largeWithin({ min: -1e12, max: 1e12 })).filter(
    ({ count }) => count > 2 ** 16,
  );
  const ranges = large.map(({ distinct, values }) => {
    expect(values).toBeGreaterThan(2 ** 18);
    const all = distinct.flat();
    const bits = Math.ceil(Math.log2(Math.max(...all.map(Math.abs)) + 1));
    return `${all.some((value) => value < 0) ? "±" : ""}${bits}`;
  });
  expect(ranges).toEqual(
    expect.arrayContaining(["7", "±7", "8", "15", "±15", "16", "31", "±31", "32", "40", "±40"]),
  );
});

test("they obey the problem, the filter and sameLength", async () => {
  const filter = async (row) => row[0] !== 2;
  const large = await largeWithin({ problem: "leetcode-877", filter, sameLength: true });
  expect(large.length).toBeGreaterThan(3);
  for (const { distinct } of large) {
    const isBad = (row) =>
      row.length !== distinct[0].length ||
      row.length % 2 === 1 ||
      row[0] === 2 ||
      row.reduce((a, b) => a + b) % 2 === 0 ||
      row.some((value) => value < 1 || value > 500);
    expect(distinct.filter(isBad)).toEqual([]);
  }
});

test("a filter that takes none of their rows, or bounds with no short row, leaves them out", async () => {
  expect(await largeWithin({ maxLength: 99, filter: (row) => row.length > 50 })).toEqual([]);
  expect(await largeWithin({ minLength: 1000, maxLength: 2000 })).toEqual([]);
});

test("they come after batch 1,200, and more runs go on with small ones", async () => {
  const countsOf = async (runs) => {
    const counts = [];
    const solver = (rows) => (counts.push(rows.length), right(rows));
    await assertBatchSolver(solver, { answer: "margin", max: 1, maxLength: 5, seed: 1, runs });
    return counts;
  };
  const [usual, more] = [await countsOf(undefined), await countsOf(1210)];
  expect(await countsOf(1200)).toEqual(usual.slice(0, 1200));
  expect(usual.map((count) => count > 4097)).toEqual([...Array(1200).fill(false), true, true]);
  expect([more.length, more.slice(0, 1202)]).toEqual([1210, usual]);
});

describe("a kernel that is wrong past its first window", () => {
  test("is caught at every size of value, by margins and by winners", async () => {
    const large = [];
    const settings = readCheckOptions({ min: -1e12, max: 1e12, seed: 2 }, ["wins"]);
    for await (const rows of largeBatches(settings, false)) large.push(rows);
    const missed = WINDOW_MUTANTS.filter(({ misread }) => {
      const changesWinner = (rows) => {
        const read = misread(rows);
        if (read === rows) return false;
        const [found, expected] = [right(read), right(rows)];
        return found.some((margin, k) => margin >= 0 !== expected[k] >= 0);
      };
      return !large.some(changesWinner);
    });
    expect(missed.map(({ kind }) => kind)).toEqual([]);
  });

  test("has its batch cut to what it needs, in a short message", async () => {
    const solver = (rows) => right(rows).fill(0.5, 9000);
    const options = { answer: "margin", maxLength: 1, seed: 1 };
    const { message, report } = await assertBatchSolver(solver, options).catch((error) => error);
    expect(report.rows.length).toBe(9001);
    expect(message).toContain("9,001 rows, 9,001 values in all");
    expect(message.length).toBeLessThan(800);
  });
});
