// Tests a function against the library. One that takes a single row is tested as batches of one.
import { coded, quote } from "../errors";
import { checkChoice } from "../input/options";
import { SOLVER_ANSWERS } from "./answers";
import { allowance, Caller } from "./attempt";
import { batches } from "./batches";
import { blamesNoRow, faultMessage } from "./message";
import { schedule } from "./schedule";
import { search, type Shrunk } from "./search";
import { CHECK_KEYS, checkLimit, type CheckSettings, readCheckOptions } from "./settings";
import type {
  BatchCheckOptions,
  BatchFault,
  BatchSolver,
  CheckOptions,
  CheckReport,
  Fault,
  Solver,
} from "./types";

const DEFAULT_TIMEOUT = 10;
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
  const { report, check } = await checkRows(solver, options);
  if (!report.ok && check.found !== undefined) throw await faultError(report, check.found, check);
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
  const { settings, timeout } = readArguments(solver, options, true);
  const { sameLength = false } = options;
  checkChoice("sameLength", sameLength);
  const caller = new Caller({ ofBatch: solver }, settings.answer);
  const { runs, found } = await search(caller, {
    source: batches(settings, sameLength, options.runs),
    settings,
    timeout,
    mostCalls: MOST_BATCH_CALLS,
    mayBatch: (rows) => !sameLength || rows.every(({ length }) => length === rows[0].length),
  });
  if (found === undefined) return;
  const report = { ok: false, runs, seed: settings.seed, ...found.fault } as const;
  throw await faultError(report, found, { caller, timeout });
}

/** A check that has run, and what it found. */
interface Check {
  readonly caller: Caller;
  readonly timeout: number;
  readonly found?: Shrunk | undefined;
}

function readArguments(
  solver: unknown,
  options: CheckOptions,
  isBatch: boolean,
): { settings: CheckSettings; timeout: number } {
  if (typeof solver !== "function") {
    const message = `The solver must be a function, not ${quote(solver)}.`;
    throw coded(TypeError, "ERR_INVALID_SOLVER", message);
  }
  const keys = [...CHECK_KEYS, "timeout", ...(isBatch ? ["sameLength"] : [])];
  const settings = readCheckOptions(options, SOLVER_ANSWERS, { keys });
  const { timeout = DEFAULT_TIMEOUT } = options;
  checkLimit("timeout", timeout, Infinity);
  return { settings, timeout };
}

async function checkRows(
  solver: Solver,
  options: CheckOptions,
): Promise<{ report: CheckReport; check: Check }> {
  const { settings, timeout } = readArguments(solver, options, false);
  const caller = new Caller({ ofRow: solver }, settings.answer);
  async function* eachAlone(): AsyncGenerator<number[][]> {
    for await (const row of schedule(settings)) yield [row];
  }
  const { runs, found } = await search(caller, { source: eachAlone(), settings, timeout });
  const { seed } = settings;
  const check = { caller, timeout, found };
  if (found === undefined) return { report: { ok: true, runs, seed }, check };
  const { rows: _rows, index: _index, ...fault } = found.fault;
  return { report: { ok: false, runs, seed, ...fault }, check };
}

// What more calls can tell of a fault. After a time-out, they would take too long.
async function notesOn(
  { fault }: Shrunk,
  runs: number,
  { caller, timeout }: Check,
): Promise<string[]> {
  if (fault.reason === "timed-out") return [];
  const fails = async (rows: number[][]): Promise<boolean> =>
    (await caller.attempt(rows, timeout)) !== undefined;
  const notes = [];
  if (!(await fails(fault.rows))) notes.push(FLAKY);
  // A solver that failed on its first call had no state to blame.
  else if (runs > 1) notes.push(MAY_KEEP_STATE);
  if (fault.rows.length > 1 && !blamesNoRow(fault)) {
    const failsAlone = await fails([fault.row]);
    notes.push(`This row ${failsAlone ? "also fails as a batch of one" : "passes on its own"}.`);
  }
  return notes;
}

async function faultError(
  report: CheckReport & { ok: false } & (Fault | BatchFault),
  found: Shrunk,
  check: Check,
): Promise<Error> {
  const seconds = allowance(found.fault.rows, check.timeout);
  const message = [
    ...faultMessage(report, { isSimplest: found.isSimplest, seconds }),
    ...(found.note === undefined ? [] : [found.note]),
    ...(await notesOn(found, report.runs, check)),
  ].join("\n");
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
