// A sample of the faulty solvers that are made by rule. `npm run bench -- mutants` has them all.
import { describe, expect, test } from "vitest";
import { assertBatchSolver, checkSolver } from "../../src/testing/index";
import {
  hasWitness,
  MUTANT_BOUNDS,
  mutantsFor,
  READINGS,
  SOUND_SOLVERS,
} from "../support/mutants.js";
import { treeMargin } from "../support/oracle.js";
import { allRows } from "../support/rows.js";
import { SEARCH_MUTANTS } from "../support/search-mutants.js";

const [right] = SOUND_SOLVERS;

test("the designs are right until they are changed", () => {
  for (const row of allRows([-3, 0, 1, 4], 5).slice(1)) {
    expect(new Set(SOUND_SOLVERS.map((solver) => solver(row))), `${row}`).toEqual(
      new Set([Number(treeMargin(row))]),
    );
  }
});

describe.each(MUTANT_BOUNDS)("with values from $min to $max", (bounds) => {
  const mutants = mutantsFor(bounds);
  const faultyOf = (some, answer) =>
    some.filter((mutant) => hasWitness(mutant, READINGS[answer], bounds));

  async function missed(some, answer) {
    const names = [];
    for (const { kind, design, near, guard, faulty } of some) {
      const solver = (row) => READINGS[answer](guard(row) ? faulty(row) : right(row));
      const { ok } = await checkSolver(solver, { ...bounds, answer, seed: 1 });
      if (ok) names.push(`${design}, ${kind}, at ${near}`);
    }
    return names;
  }

  const narrowCells = mutants.filter(
    ({ kind, design }) =>
      kind === "wrapping cells if the values fit" && design === "a line of margins",
  );

  test("cells as narrow as the values are caught at every width, by who wins alone", async () => {
    expect(faultyOf(narrowCells, "wins").length).toBeGreaterThan(20);
    expect(await missed(narrowCells, "wins")).toEqual([]);
  });

  test("so are cells that are chosen for a whole batch of eight or more", async () => {
    for (const { guard, faulty } of narrowCells.filter((_, k) => k % 12 === 4)) {
      const solver = (rows) => rows.map(rows.length >= 8 && rows.every(guard) ? faulty : right);
      const check = assertBatchSolver(solver, { ...bounds, answer: "margin", seed: 1 });
      await expect(check).rejects.toMatchObject({ code: "ERR_SOLVER_FAULT" });
    }
  });

  test("nine in ten of a sample of all kinds are caught", async () => {
    const sample = faultyOf(
      mutants.filter((_, k) => k % 401 === 0),
      "margin",
    );
    expect(sample.length).toBeGreaterThan(15);
    expect((await missed(sample, "margin")).length).toBeLessThanOrEqual(sample.length / 10);
  });
});

test("a bot with a horizon of 12 moves is caught on nine seeds of ten, as by a plain loop", async () => {
  const { faulty } = SEARCH_MUTANTS.find(({ kind }) => kind.endsWith("of 12 that guesses a tie"));
  const bot = (row) =>
    row[0] - faulty(row.slice(1)) >= row.at(-1) - faulty(row.slice(0, -1)) ? "left" : "right";
  let caught = 0;
  for (let seed = 1; seed <= 20; seed++) {
    caught += !(await checkSolver(bot, { answer: "move", seed })).ok;
  }
  expect(caught).toBeGreaterThanOrEqual(18);
});
