// Tests a function against the library. One that takes a single row is tested as batches of one.
import { coded, quote } from "../errors";
import { checkChoice } from "../input/options";
import { SOLVER_ANSWERS } from "./answers";
import { type Attempt, attemptOf, type Finding } from "./attempt";
import { batches } from "./batches";
import { blamesNoRow, faultMessage } from "./message";
import { schedule } from "./schedule";
import { CHECK_KEYS, type CheckSettings, readCheckOptions } from "./settings";
import { shrinkBudget, shrinkRows } from "./shrink";
import type {
  BatchCheckOptions,
  BatchFault,
  BatchSolver,
  CheckOptions,
  CheckReport,
  Fault,
  Solver,
} from "./types";

// Test runners commonly allow five seconds.
const SHRINK_SECONDS = 3;
const MOST_BATCH_CALLS = 10_000;

const FLAKY = "The solver is flaky, or keeps state: it was right on this the next time.";
// Only the caller can make a fresh solver, so only the caller can rule this out.
const MAY_KEEP_STATE =
  "Earlier rows had run. If a fresh solver passes this, look for state that outlives a call, such as a memo that is never cleared.";

/**
 * Tests a solution on generated rows, and rejects with a `SolverFault` that shows a shrunk one.
 * @example await assertSolver(mySolver, { problem: "cses-1097" });
 */
export async function assertSolver(solver: Solver, options: CheckOptions = {}): Promise<void> {
  const { report, attempt, fault } = await checkRows(solver, options);
  if (report.ok || fault === undefined) return;
  throw faultError(report, [fault.note, await noteOnState(fault, attempt)]);
}

/**
 * Like `assertSolver`, but a fault is returned in a report, and fails no test by itself.
 * @example const report = await checkSolver(mySolver, { answer: "margin", min: -100 });
 */
export async function checkSolver(
  solver: Solver,
  options: CheckOptions = {},
): Promise<CheckReport> {
  return (await checkRows(solver, options)).report;
}

/**
 * Like `assertSolver`, for a solver that takes many rows and gives an answer for each.
 * The fault's `report` has the shrunk batch as `rows`, and the wrong row's `index` in it.
 * @example await assertBatchSolver((rows) => solveBatch(rows).margin, { answer: "margin" });
 */
export async function assertBatchSolver(
  solver: BatchSolver,
  options: BatchCheckOptions = {},
): Promise<void> {
  checkIsFunction(solver);
  const keys = [...CHECK_KEYS, "sameLength"];
  const settings = readCheckOptions(options, SOLVER_ANSWERS, { keys, isCostly: true });
  const { sameLength = false } = options;
  checkChoice("sameLength", sameLength);
  const attempt = attemptOf(solver, settings.answer);
  const isAllowed = (rows: number[][]): boolean =>
    !sameLength || rows.every(({ length }) => length === rows[0].length);
  const allowed: Attempt = async (rows) => (isAllowed(rows) ? attempt(rows) : undefined);
  const source = batches(settings, sameLength);
  const { runs, fault } = await search(source, allowed, settings, MOST_BATCH_CALLS);
  if (fault === undefined) return;

  const { kind: _kind, isFirstCall: _isFirstCall, note, ...found } = fault;
  const notes = [note, await noteOnState(fault, attempt)];
  if (found.rows.length > 1 && !blamesNoRow(found)) {
    const failsAlone = (await attempt([found.row])) !== undefined;
    notes.push(`This row ${failsAlone ? "also fails as a batch of one" : "passes on its own"}.`);
  }
  throw faultError({ ok: false, runs, seed: settings.seed, ...found }, notes);
}

function checkIsFunction(solver: unknown): void {
  if (typeof solver === "function") return;
  const message = `The solver must be a function, not ${quote(solver)}.`;
  throw coded(TypeError, "ERR_INVALID_SOLVER", message);
}

async function checkRows(
  solver: Solver,
  options: CheckOptions,
): Promise<{ report: CheckReport; attempt: Attempt; fault?: Finding }> {
  checkIsFunction(solver);
  const settings = readCheckOptions(options, SOLVER_ANSWERS);
  const attempt = attemptOf(async ([row]) => [await solver(row)], settings.answer);
  async function* eachAlone(): AsyncGenerator<number[][]> {
    for await (const row of schedule(settings)) yield [row];
  }
  const { runs, fault } = await search(eachAlone(), attempt, settings);
  const { seed } = settings;
  if (fault === undefined) return { report: { ok: true, runs, seed }, attempt };
  const { row, expected } = fault;
  const how =
    fault.reason === "wrong"
      ? { reason: fault.reason, actual: fault.actual }
      : { reason: fault.reason, error: fault.error };
  return { report: { ok: false, runs, seed, row, expected, ...how }, attempt, fault };
}

// Tries batches until one fails, and shrinks that one.
async function search(
  source: AsyncIterable<number[][]>,
  attempt: Attempt,
  settings: CheckSettings,
  mostCalls?: number,
): Promise<{ runs: number; fault?: Finding }> {
  let runs = 0;
  for await (const rows of source) {
    runs++;
    const fault = await attempt(rows);
    if (fault === undefined) continue;
    const mayCall = shrinkBudget(SHRINK_SECONDS, mostCalls);
    const sameFault: Attempt = async (fewer) => {
      const found = await attempt(fewer);
      return found?.kind === fault.kind ? found : undefined;
    };
    return { runs, fault: await shrinkRows(fault, settings, mayCall, sameFault) };
  }
  return { runs };
}

async function noteOnState(fault: Finding, attempt: Attempt): Promise<string | undefined> {
  if ((await attempt(fault.rows)) === undefined) return FLAKY;
  return fault.isFirstCall ? undefined : MAY_KEEP_STATE;
}

function faultError(
  report: CheckReport & { ok: false } & (Fault | BatchFault),
  notes: (string | undefined)[],
): Error {
  const message = [...faultMessage(report), ...notes.filter(Boolean)].join("\n");
  const error = new Error(message, report.reason === "threw" ? { cause: report.error } : {});
  const code = "ERR_SOLVER_FAULT";
  // Test runners would print a long report whole. Most skip what is not enumerable. Vitest does
  // not, but it goes by toJSON.
  const hidden = { writable: true, configurable: true };
  Object.defineProperties(error, {
    report: { ...hidden, value: report },
    toJSON: { ...hidden, value: () => ({ code }) },
  });
  return Object.assign(error, { code });
}
