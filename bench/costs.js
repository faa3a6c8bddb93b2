// Measures one cost other than throughput, named by the argument, and prints it.
// Each needs a fresh process.
import { randomInts } from "../test/support/rows.js";

const library = () => import("predict-the-winner");
const int = randomInts(486);
const randomRow = (length) => {
  const row = new Int32Array(length);
  for (let k = 0; k < length; k++) row[k] = int(0, 1e7);
  return row;
};

async function milliseconds(work) {
  const start = performance.now();
  await work();
  return `${(performance.now() - start).toFixed(1)} ms`;
}

// The rise of the process's peak resident memory, less `expected` bytes.
function extraMemory(work, expected = 0) {
  const before = process.resourceUsage().maxRSS;
  work();
  return `${(((process.resourceUsage().maxRSS - before) * 1024 - expected) / 1e6).toFixed(1)} MB`;
}

/** Each cost by its name. */
export const COSTS = {
  "cold start: import": () => milliseconds(library),
  async "cold start: the first `solve()`"() {
    const { solve } = await library();
    return milliseconds(() => solve([1, 5, 233, 7]));
  },
  async "memory beyond the input, one row of 10⁸"() {
    const [{ solve }, row] = [await library(), randomRow(1e8)];
    return extraMemory(() => solve(row));
  },
  async "memory beyond input and results, 5M × 20"() {
    const [{ solveBatch }, values] = [await library(), randomRow(1e8)];
    return extraMemory(() => solveBatch({ values, rowLength: 20 }), 5e6 * 24);
  },
  async "`optimalPlay`, a million moves"() {
    const [{ optimalPlay }, row] = [await library(), randomRow(1e6)];
    return milliseconds(() => optimalPlay(row));
  },
  async "a stream of 10⁶ sorted values, ten a push"() {
    const stream = new (await library()).StreamSolver();
    const sorted = randomRow(1e6).sort();
    return milliseconds(() => {
      for (let at = 0; at < sorted.length; at += 10) stream.push(sorted.subarray(at, at + 10));
    });
  },
};

if (Object.hasOwn(COSTS, process.argv[2])) console.log(await COSTS[process.argv[2]]());
