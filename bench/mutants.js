// Prints, for each family of faulty solvers made by rule, the share that the default checks catch on
// at least nine seeds of ten, beside the share that a plain loop does. Then the kinds that we miss.
import { solve, solveBatch } from "predict-the-winner";
import { assertBatchSolver, assertSolver } from "predict-the-winner/testing";
import { hasWitness, MUTANT_BOUNDS, mutantsFor, READINGS } from "../test/support/mutants.js";
import { arrayOf } from "../test/support/rows.js";
import {
  BATCH_BOUNDS,
  BATCH_MUTANTS,
  plainRows,
  SEARCH_MUTANTS,
  WINDOW_BOUNDS,
  WINDOW_MUTANTS,
} from "../test/support/search-mutants.js";
import { printHead, printRow } from "./table.js";

const SEEDS = arrayOf(10, (k) => k + 1);
const LOOP_ROWS = 1000;
const LOOP_BATCH = 10;
const FORMS = ["assertSolver", "assertBatchSolver", "A plain loop"];

const marginOf = (row) => solve(row).margin;
const withMargins = (rows) => rows.map((row) => [row, marginOf(row)]);

// A check's rows do not depend on the solver, so they are recorded once, from a right one.
async function recorded(form, bounds, seed) {
  if (form === "A plain loop") return plainRows(seed, LOOP_ROWS, bounds).map((row) => [row]);
  const batches = [];
  // Equal rows share one array, or the large batches would fill the memory.
  const known = new Map();
  const shared = (row) => known.get(`${row}`) ?? known.set(`${row}`, row).get(`${row}`);
  const record = (rows) => (batches.push(rows.map(shared)), solveBatch(rows).margin);
  const options = { ...bounds, answer: "margin", seed };
  if (form === "assertBatchSolver") await assertBatchSolver(record, options);
  else await assertSolver((row) => record([row])[0], options);
  return batches;
}

// Each form's batches, for each seed. They hold every distinct row once, with its margin.
async function checksWithin(bounds) {
  const checks = {};
  for (const form of FORMS) {
    checks[form] = [];
    for (const seed of SEEDS) {
      const batches = await recorded(form, bounds, seed);
      checks[form].push(batches.map((rows) => withMargins([...new Set(rows)])));
    }
  }
  return checks;
}

const tallies = {};

function tally({ family, kind }, answer, checks, isCaughtBy) {
  const counts = (tallies[`${family}|${answer}`] ??= { kept: 0, caught: {}, missed: {} });
  counts.kept++;
  for (const [form, seeds] of Object.entries(checks)) {
    let misses = 0;
    const isCaught = seeds.every((batches) => batches.some(isCaughtBy) || ++misses < 2);
    counts.caught[form] = (counts.caught[form] ?? 0) + isCaught;
    if (!isCaught && form === Object.keys(checks)[0]) {
      counts.missed[kind] = (counts.missed[kind] ?? 0) + 1;
    }
  }
}

for (const bounds of MUTANT_BOUNDS) {
  const checks = await checksWithin(bounds);
  for (const mutant of mutantsFor(bounds)) {
    for (const [answer, reading] of Object.entries(READINGS)) {
      if (!hasWitness(mutant, reading, bounds)) continue;
      // In a batch, a mutant takes its faulty path only if its guard holds for every row.
      const isCaughtBy = (batch) =>
        batch.every(([row]) => mutant.guard(row)) &&
        batch.some(([row, margin]) => reading(mutant.faulty(row)) !== reading(margin));
      tally(mutant, answer, checks, isCaughtBy);
    }
  }
}

// Whether a faulty search gives a wrong answer of each kind on a row.
const IS_WRONG = {
  margin: (faulty, row, margin) => faulty(row) !== margin,
  wins: (faulty, row, margin) => faulty(row) >= 0 !== margin >= 0,
  move(faulty, row, margin) {
    const moves = [
      [row[0], row.slice(1)],
      [row.at(-1), row.slice(0, -1)],
    ];
    const [ifLeft, ifRight] = moves.map(([value, rest]) => value - faulty(rest));
    const [value, rest] = moves[ifLeft >= ifRight ? 0 : 1];
    return value - marginOf(rest) !== margin;
  },
};

const [usual] = MUTANT_BOUNDS;
const usualChecks = await checksWithin(usual);
const witnesses = withMargins(plainRows(0, 20 * LOOP_ROWS, usual));
for (const mutant of SEARCH_MUTANTS) {
  for (const [answer, isWrong] of Object.entries(IS_WRONG)) {
    const isCaughtBy = (batch) =>
      batch.some(([row, margin]) => isWrong(mutant.faulty, row, margin));
    if (isCaughtBy(witnesses)) tally(mutant, answer, usualChecks, isCaughtBy);
  }
}

for (const [mutants, bounds] of [
  [BATCH_MUTANTS, BATCH_BOUNDS],
  [WINDOW_MUTANTS, WINDOW_BOUNDS],
]) {
  // For a batch solver, the loop's rows come in tens.
  const checks = { assertBatchSolver: [], "A plain loop": [] };
  for (const seed of SEEDS) {
    const rows = plainRows(seed, LOOP_ROWS, bounds);
    checks.assertBatchSolver.push(await recorded("assertBatchSolver", bounds, seed));
    checks["A plain loop"].push(arrayOf(LOOP_ROWS / LOOP_BATCH, () => rows.splice(0, LOOP_BATCH)));
  }
  for (const mutant of mutants) {
    for (const [answer, reading] of Object.entries(READINGS)) {
      const differs = (row, other) =>
        row !== other && reading(marginOf(row)) !== reading(marginOf(other));
      tally(mutant, answer, checks, (rows) =>
        mutant.misread(rows).some((row, k) => differs(row, rows[k])),
      );
    }
  }
}

const shareOf = (caught, kept) =>
  caught === undefined ? "" : `${(Math.floor((1000 * caught) / kept) / 10).toFixed(1)}%`;
printHead("Family", "Answer", "Kept", ...FORMS);
for (const [name, { kept, caught }] of Object.entries(tallies)) {
  printRow(...name.split("|"), `${kept}`, ...FORMS.map((form) => shareOf(caught[form], kept)));
}
for (const [name, { missed }] of Object.entries(tallies)) {
  const kinds = Object.entries(missed).sort(([, a], [, b]) => b - a);
  if (kinds.length > 0) console.log(`\nMissed among ${name.replace("|", ", by ")}:`);
  for (const [kind, count] of kinds) console.log(`- ${count}: ${kind}`);
}
