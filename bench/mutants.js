// Prints the share of the faulty solvers made by rule that the default checks catch on at least
// nine seeds of ten, and the kinds that they miss.
import { solveBatch } from "predict-the-winner";
import { assertBatchSolver, assertSolver } from "predict-the-winner/testing";
import { hasWitness, MUTANT_BOUNDS, mutantsFor, READINGS } from "../test/support/mutants.js";
import { arrayOf } from "../test/support/rows.js";
import { printHead, printRow } from "./table.js";

const SEEDS = arrayOf(10, (k) => k + 1);

// A check's rows do not depend on the solver, so they are recorded once, from a right one.
async function recorded(isBatch, options) {
  const batches = [];
  function record(rows) {
    const { margin } = solveBatch(rows);
    const distinct = new Map(rows.map((row, k) => [row.join(), [row, margin[k]]]));
    batches.push([...distinct.values()]);
    return margin;
  }
  if (isBatch) await assertBatchSolver(record, options);
  else await assertSolver((row) => record([row])[0], options);
  return batches;
}

// In a batch, a mutant takes its faulty path only if its guard holds for every row.
const isCaught = ({ guard, faulty }, reading, batches) =>
  batches.some(
    (batch) =>
      batch.every(([row]) => guard(row)) &&
      batch.some(([row, margin]) => reading(faulty(row)) !== reading(margin)),
  );

const tallies = {};
for (const bounds of MUTANT_BOUNDS) {
  const mutants = mutantsFor(bounds);
  const checks = {};
  for (const form of ["one row", "a batch"]) {
    checks[form] = [];
    for (const seed of SEEDS) {
      checks[form].push(await recorded(form === "a batch", { ...bounds, answer: "margin", seed }));
    }
  }
  for (const mutant of mutants) {
    for (const [answer, reading] of Object.entries(READINGS)) {
      if (!hasWitness(mutant, reading, bounds)) continue;
      for (const [form, seeds] of Object.entries(checks)) {
        const name = `${answer}, ${form}, up to ${bounds.max.toExponential()}`;
        const tally = (tallies[name] ??= { kept: 0, caught: 0, missed: {} });
        const misses = seeds.filter((batches) => !isCaught(mutant, reading, batches)).length;
        tally.kept++;
        if (misses <= 1) tally.caught++;
        else tally.missed[mutant.kind] = (tally.missed[mutant.kind] ?? 0) + 1;
      }
    }
  }
}

printHead("Faulty solvers", "Kept", "Caught", "Share");
for (const [name, { kept, caught }] of Object.entries(tallies)) {
  printRow(
    name,
    `${kept}`,
    `${caught}`,
    `${(Math.floor((1000 * caught) / kept) / 10).toFixed(1)}%`,
  );
}
for (const [name, { missed }] of Object.entries(tallies)) {
  const kinds = Object.entries(missed).sort(([, a], [, b]) => b - a);
  if (kinds.length > 0) console.log(`\nMissed for ${name}:`);
  for (const [kind, count] of kinds) console.log(`- ${count}: ${kind}`);
}
