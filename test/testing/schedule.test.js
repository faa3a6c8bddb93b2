import { describe, expect, test } from "vitest";
import { SOLVER_ANSWERS } from "../../src/testing/answers";
import { PROBLEMS } from "../../src/testing/problems";
import { plannedRows, schedule } from "../../src/testing/schedule";
import { readCheckOptions } from "../../src/testing/settings";
import { fusedMargin } from "../support/oracle.js";
import { around, arrayOf } from "../support/rows.js";

async function rowsOf(options) {
  const rows = [];
  const settings = readCheckOptions({ seed: 1, ...options }, SOLVER_ANSWERS);
  for await (const row of schedule(settings)) rows.push(row);
  return rows;
}

describe.each(Object.entries(PROBLEMS))("%s", (problem, { bounds, isEven, noTies }) => {
  const { minLength, maxLength, min, max } = bounds;

  test("every row is within its bounds, and hardly any comes twice", async () => {
    const rows = await rowsOf({ problem });
    expect(rows.length).toBe(maxLength > 128 ? 1200 : 3000);
    expect(rows.filter(({ length }) => length < minLength || length > maxLength)).toEqual([]);
    expect(rows.flat().filter((value) => !(value >= min && value <= max))).toEqual([]);
    expect(new Set(rows.map(String)).size).toBeGreaterThan(0.99 * rows.length);
    const parities = new Set(
      rows.map((row) => `${row.length % 2}${row.reduce((a, b) => a + b) & 1}`),
    );
    expect([...parities].sort()).toEqual(
      noTies ? ["01"] : ["00", "01", ...(isEven ? [] : ["10", "11"])],
    );
  });

  test("the first 20 rows have the greatest length: random, nearest to 0 and at each extreme", async () => {
    // An odd total may cost the last value.
    const longest = (await rowsOf({ problem, runs: 20 }))
      .filter(({ length }) => length === maxLength)
      .map((row) => [...new Set(row.slice(0, -1))]);
    expect(longest).toEqual(expect.arrayContaining([[Math.max(min, 0)], [min], [max]]));
    expect(longest.some((values) => values.length > 15)).toBe(true);
  });
});

test("each length at the edge of a power of two is tried, with any seed", async () => {
  for (let seed = 0; seed < 20; seed++) {
    const lengths = (await rowsOf({ maxLength: 1024, runs: 50, seed })).map(({ length }) => length);
    const edges = around(2, 4, 8, 16, 32, 64, 128, 256, 512, 1024).slice(0, -1);
    expect(lengths).toEqual(expect.arrayContaining(edges));
  }
});

test("long rows are few: a quadratic solution does the work of under 25 of the longest", async () => {
  const rows = await rowsOf({ problem: "cses-1097" });
  expect(rows.reduce((work, { length }) => work + (length / 5000) ** 2, 0)).toBeLessThan(25);
});

test("there are near ties among large values, at every length", async () => {
  const isLarge = (row) =>
    row.filter((value) => value > 1e5 && value < 1e7).length > row.length / 3;
  const nearTies = async (options) =>
    (await rowsOf(options))
      .filter(isLarge)
      .map((row) => [row.length, Number(fusedMargin(row))])
      .filter(([, margin]) => Math.abs(margin) <= 1);
  const short = await nearTies({});
  expect(new Set(short.map(([length]) => length)).size).toBe(19);
  expect(new Set(short.map(([, margin]) => margin))).toEqual(new Set([-1, 0, 1]));
  expect(await nearTies({ maxLength: 5000, runs: 20 })).toEqual(
    expect.arrayContaining([
      [4999, -1],
      [4999, 0],
    ]),
  );
});

test("every bit of a seed counts, and fewer runs give the start of more", async () => {
  const seeds = [1, 2, -1, 2 ** 32 + 1, 2 ** 32 - 1, 1 - 2 ** 32, 2 ** 52 + 1];
  const rows = await Promise.all(seeds.map((seed) => rowsOf({ seed, runs: 5 })));
  expect(new Set(rows.map(String)).size).toBe(seeds.length);
  expect((await rowsOf({ runs: 50 })).slice(0, 5)).toEqual(rows[0]);
});

test("values come at, below and above each power of two, with both signs", async () => {
  const values = new Set((await rowsOf({ min: -1e12, max: 1e12 })).flat());
  const edges = around(...arrayOf(39, (k) => 2 ** (k + 1)));
  expect(edges.flatMap((edge) => [edge, -edge]).filter((edge) => !values.has(edge))).toEqual([]);
});

test("rows are tied, and lost by 1, at every size of value", async () => {
  const rows = (await rowsOf({})).filter(({ length }) => length > 8);
  for (const margin of [0n, -1n]) {
    const close = rows.filter((row) => fusedMargin(row) === margin);
    const sizes = close.map((row) => 32 - Math.clz32(Math.max(...row)));
    expect(sizes).toEqual(expect.arrayContaining(arrayOf(23, (k) => k + 2)));
  }
});

test("the planned rows meet the widths of 8, 16 and 32 bits", async () => {
  const options = { min: -1e12, max: 1e12 };
  const runs = plannedRows(readCheckOptions(options, SOLVER_ANSWERS)).length;
  const rows = await rowsOf({ ...options, runs });
  for (const bits of [8, 16, 32]) {
    const fitting = rows.filter((row) => row.every((value) => Math.abs(value) < 2 ** (bits - 1)));
    const margins = fitting.map((row) => fusedMargin(row));
    expect(margins.some((margin) => margin < 0n !== BigInt.asIntN(bits, margin) < 0n)).toBe(true);
  }
});

test("a default check has 1,000 rows as a plain loop makes them", async () => {
  const plain = (await rowsOf({})).slice(1000, 2000);
  const counts = arrayOf(20, (k) => plain.filter(({ length }) => length === k + 1).length);
  expect([Math.min(...counts) > 25, Math.max(...counts) < 75]).toEqual([true, true]);
  const values = plain.flat();
  const tenths = arrayOf(10, (k) => values.filter((x) => Math.floor(x / 1e6) === k).length);
  for (const count of tenths) expect(count / values.length).toBeCloseTo(0.1, 1.5);
});

test.each([200, 500, 5000])("where rows reach %d, plain ones add under a quarter", async (most) => {
  const rows = await rowsOf({ maxLength: most });
  for (const power of [0, 1, 2]) {
    const work = (some) => some.reduce((sum, { length }) => sum + length ** power, 0);
    expect(work(rows) / work(rows.slice(0, 1000))).toBeLessThan(1.25);
  }
});
