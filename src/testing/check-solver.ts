import fc from "fast-check";
import { solve } from "predict-the-winner";
import { coded, quote } from "../errors";
import { RowArbitrary } from "./arbitrary";
import { type CheckSettings, readCheckOptions } from "./settings";
import type { Answer, AnswerKind, CheckOptions, CheckReport, Fault, Solver } from "./types";

// The most calls of the solver that shrinking may make.
const SHRINK_BUDGET = 1000;

/**
 * Tests a solution against the library on generated rows, and shrinks the first one that fails.
 * It returns a report and asserts nothing, so it suits any test runner.
 * @example const report = await checkSolver(mySolver, { answer: "margin", min: -100 });
 */
export async function checkSolver(
  solver: Solver,
  options: CheckOptions = {},
): Promise<CheckReport> {
  if (typeof solver !== "function") {
    throw coded(
      TypeError,
      "ERR_INVALID_SOLVER",
      `The solver must be a function, not ${quote(solver)}.`,
    );
  }
  return runCheck(solver, readCheckOptions(options));
}

/**
 * `checkSolver` on checked settings.
 * `onFault` hears of each failing row, and returns whether to shrink on.
 */
export async function runCheck(
  solver: Solver,
  settings: CheckSettings,
  onFault: (fault: Fault) => boolean = () => true,
): Promise<CheckReport> {
  let simplest: Fault | undefined;
  let budget = SHRINK_BUDGET;

  const property = fc.asyncProperty(new RowArbitrary(settings, () => budget > 0), async (row) => {
    if (simplest !== undefined) budget--;
    const fault = await findFault(solver, row, settings.answer);
    if (fault === undefined) return true;
    simplest = fault;
    if (!onFault(fault)) budget = 0;
    return false;
  });

  const { seed } = settings;
  const details = await fc.check(property, { seed, numRuns: settings.runs, endOnFailure: false });
  const runs = details.numRuns;
  if (simplest !== undefined) return { ok: false, runs, seed, ...simplest };
  // Only fast-check's global settings, such as a time limit, can fail a check that found no fault.
  if (details.failed) throw new Error(fc.defaultReportMessage(details));
  return { ok: true, runs, seed };
}

async function findFault(
  solver: Solver,
  row: number[],
  kind: AnswerKind,
): Promise<Fault | undefined> {
  const expected = rightAnswer(row, kind);
  try {
    const actual: unknown = await solver([...row]);
    return isSame(actual, expected) ? undefined : { row, expected, reason: "wrong", actual };
  } catch (error) {
    return { row, expected, reason: "threw", error };
  }
}

function rightAnswer(row: number[], kind: AnswerKind): Answer {
  const outcome = solve(row, { bigint: true });
  if (kind === "wins") return outcome.margin >= 0n;
  return Number.isSafeInteger(Number(outcome[kind])) ? Number(outcome[kind]) : outcome[kind];
}

function isSame(actual: unknown, expected: Answer): boolean {
  if (typeof expected === "boolean") return actual === expected;
  const isInteger = typeof actual === "bigint" || Number.isInteger(actual);
  return isInteger && BigInt(actual as number | bigint) === BigInt(expected);
}
