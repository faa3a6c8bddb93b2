// Tests a function against the library.
import { coded, quote } from "../errors";
import { abridge, isSame, rightAnswer } from "./answers";
import { schedule } from "./schedule";
import { type CheckSettings, readCheckOptions } from "./settings";
import { shrinkBudget, shrinkRow } from "./shrink";
import type { AnswerKind, CheckOptions, CheckReport, Fault, Solver, SolverFault } from "./types";

// Test runners commonly allow five seconds.
const SHRINK_SECONDS = 3;

/**
 * Tests a solution on generated rows, and rejects with a `SolverFault` that shows a shrunk one.
 * @example await assertSolver(mySolver, { problem: "cses-1097" });
 */
export async function assertSolver(solver: Solver, options: CheckOptions = {}): Promise<void> {
  const settings = readArguments(solver, options);
  const report = await check(solver, settings);
  if (report.ok) return;

  const { row, runs, seed } = report;
  const isFlaky = (await findFault(solver, row, settings.answer)) === undefined;
  const message = [
    `The solver has a fault, found on row ${runs} (seed ${seed}) and shrunk.`,
    `Row:      [${abridge(row, ", ")}]`,
    `Expected: ${show(report.expected)}`,
    `Actual:   ${report.reason === "wrong" ? show(report.actual) : `it threw ${show(report.error)}`}`,
    ...(isFlaky
      ? ["The solver is flaky, or keeps state: it was right on this row the next time."]
      : []),
  ].join("\n");
  const error = new Error(message, report.reason === "threw" ? { cause: report.error } : {});
  // Not enumerable, or a test runner would print a long row whole.
  Object.defineProperty(error, "report", { value: report, writable: true, configurable: true });
  throw Object.assign(error, { code: "ERR_SOLVER_FAULT" }) as SolverFault;
}

/**
 * Like `assertSolver`, but a fault is returned in a report, and fails no test by itself.
 * @example const report = await checkSolver(mySolver, { answer: "margin", min: -100 });
 */
export function checkSolver(
  solver: Solver,
  options?: CheckOptions & {
    problem?: undefined;
    answer?: Exclude<AnswerKind, "totals"> | undefined;
  },
): Promise<CheckReport<boolean | number | bigint>>;
/** With a problem or the answer `"totals"`, what is expected may be a pair. */
export function checkSolver(solver: Solver, options?: CheckOptions): Promise<CheckReport>;
export async function checkSolver(
  solver: Solver,
  options: CheckOptions = {},
): Promise<CheckReport> {
  return check(solver, readArguments(solver, options));
}

function readArguments(solver: Solver, options: CheckOptions): CheckSettings {
  if (typeof solver === "function") return readCheckOptions(options);
  throw coded(
    TypeError,
    "ERR_INVALID_SOLVER",
    `The solver must be a function, not ${quote(solver)}.`,
  );
}

async function check(solver: Solver, settings: CheckSettings): Promise<CheckReport> {
  const { answer, seed } = settings;
  let runs = 0;
  for await (const row of schedule(settings)) {
    runs++;
    const first = await findFault(solver, row, answer);
    if (first === undefined) continue;

    let simplest = first;
    await shrinkRow(row, settings, shrinkBudget(SHRINK_SECONDS), async (simpler) => {
      const fault = await findFault(solver, simpler, answer);
      simplest = fault ?? simplest;
      return fault !== undefined;
    });
    return { ok: false, runs, seed, ...simplest };
  }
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

function show(value: unknown): string {
  if (value instanceof Error) return `${value.name}: ${value.message.slice(0, 200)}`;
  return Array.isArray(value) && value.length <= 4
    ? `[${value.map(quote).join(", ")}]`
    : quote(value);
}
