import fc from "fast-check";
import { expect, test } from "vitest";
import { rowArbitrary } from "../../src/testing/fast-check";

const sum = (row) => row.reduce((a, b) => a + b, 0);

test("it generates and shrinks within a problem and a filter", () => {
  const rows = [];
  const arbitrary = rowArbitrary({ problem: "leetcode-877", filter: (row) => row[0] > 2 });
  const property = fc.property(
    arbitrary,
    (row) => (rows.push([...row]), row.splice(0).length < 20),
  );
  const { failed } = fc.check(property, { seed: 1 });
  expect(failed).toBe(true);
  expect(rows.findLast(({ length }) => length >= 20)).toEqual([3, ...Array(18).fill(1), 2]);
  expect(rows.filter((row) => row.length % 2 || sum(row) % 2 === 0 || row[0] <= 2)).toEqual([]);
  expect(rows.flat().filter((value) => value < 1 || value > 500)).toEqual([]);
});

test("fast-check replays a failure from its seed and path, and shrinks its own examples", () => {
  const property = fc.property(rowArbitrary({ min: -9, max: 9 }), (row) => sum(row) < 20);
  const { counterexample, counterexamplePath: path } = fc.check(property, { seed: 2 });
  expect(fc.check(property, { seed: 2, path, endOnFailure: true }).counterexample).toEqual(
    counterexample,
  );
  const [shrunk] = fc.check(property, { seed: 2, examples: [[Array(9).fill(9)]] }).counterexample;
  expect([shrunk.length, sum(shrunk)]).toEqual([3, 20]);
});

test("it has values of every size", () => {
  const rows = fc.sample(rowArbitrary(), { seed: 1, numRuns: 1000 });
  expect(new Set(rows.map((row) => Math.clz32(Math.max(...row)))).size).toBe(25);
});

test("it refuses other options, and a filter that it would have to wait for", () => {
  expect(() => rowArbitrary({ runs: 5 })).toThrow('Unknown option "runs"');
  expect(() => fc.sample(rowArbitrary({ filter: async () => false }), { seed: 1 })).toThrow(
    expect.objectContaining({ code: "ERR_INVALID_OPTION" }),
  );
});
