// Prints which of the faulty solvers escape the default check, or its first 20 rows, on 100 seeds.
// Those 20 rows are what `cases` writes.
import { assertBatchSolver, checkSolver } from "predict-the-winner/testing";
import { BATCH_GALLERY } from "../test/support/batch-gallery.js";
import { gallery } from "../test/support/gallery.js";
import { printHead, printRow } from "./table.js";

const SEEDS = 100;

// Shrinking changes no verdict and takes seconds. The clock races, so its budget is spent at once.
let time = 0;
performance.now = () => (time += 1e6);

const solvers = gallery().length;
const caught = { check: 0, cases: 0 };
for (let index = 0; index < solvers; index++) {
  for (let seed = 1; seed <= SEEDS; seed++) {
    const [name, problem, solver] = gallery()[index];
    const { ok, runs } = await checkSolver(solver, { problem, seed });
    if (!ok) caught.check++;
    if (!ok && runs <= 20) caught.cases++;
    else {
      console.log(`Seed ${seed}: the one that ${name} ${ok ? "escapes" : `lasts ${runs} rows`}.`);
    }
  }
}
console.log(
  `Of ${solvers} solvers on ${SEEDS} seeds, the check caught ${caught.check} of ${solvers * SEEDS}, and its first 20 rows ${caught.cases}.`,
);

// A fault shows less often in who wins than in a margin.
const READINGS = { margin: (margin) => margin, wins: (margin) => margin >= 0 };
printHead("Seeds that catch a batch solver that", ...Object.keys(READINGS));
for (const [name, margins] of BATCH_GALLERY) {
  const counts = [];
  for (const [answer, reading] of Object.entries(READINGS)) {
    let count = 0;
    for (let seed = 1; seed <= SEEDS; seed++) {
      await assertBatchSolver((rows) => margins(rows).map(reading), { answer, seed }).catch(
        () => count++,
      );
    }
    counts.push(String(count));
  }
  printRow(name, ...counts);
}
