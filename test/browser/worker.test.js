// The manual's recipe for a browser's worker, on a page that has no shared memory.
import { expect, test } from "vitest";
import { solveInWorker } from "../../examples/browser/solve-in-worker.js";

const COUNT = 250_000;
// Row k is [0, k, 0], whose margin is -k.
const values = new Int32Array(3 * COUNT).map((_, at) => (at % 3 === 1 ? (at - 1) / 3 : 0));
const countSolved = (margins) => margins.filter((margin, k) => margin === -k).length;

test("it solves every row, and reports each part", async () => {
  const [margins, progress] = [new Float64Array(COUNT), []];
  await solveInWorker(values, 3, margins, { onProgress: (rows) => progress.push(rows) });
  expect(progress).toEqual([100_000, 200_000, COUNT]);
  expect(countSolved(margins)).toBe(COUNT);
});

test("cancelling keeps the rows that were reported, and the values", async () => {
  const [margins, stop] = [new Float64Array(COUNT), new AbortController()];
  const options = { signal: stop.signal, onProgress: () => stop.abort() };
  await expect(solveInWorker(values, 3, margins, options)).rejects.toMatchObject({
    name: "AbortError",
  });
  expect([countSolved(margins), values.length]).toEqual([100_000, 3 * COUNT]);
});
