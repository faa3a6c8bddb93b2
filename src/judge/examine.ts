// Takes a solution through the schedule, for `check` and `judge` alike.
import { rightAnswer } from "../testing/answers";
import { OPENING_ROWS, schedule } from "../testing/schedule";
import { shrinkBudget } from "../testing/shrink";
import type { Answer } from "../testing/types";
import { inputsOf } from "./problem-format";
import type { Runner } from "./runners/runner";
import { atExit } from "../cli/signals";
import { showProgress } from "../cli/terminal";
import { counted } from "../text/wording";
import type { ExamineSettings } from "./settings";
import { simplify } from "./shrink-failure";
import { type Failure, Trial } from "./trial";

/** The least and the greatest of some numbers. */
export interface Span {
  least: number;
  most: number;
}

/** A failure, with what is known of it. */
export type Finding = Failure & {
  readonly expected: Answer;
  readonly cause: string | undefined;
  readonly state: "shrunk" | "flaky" | "interrupted";
};

/** What was tried, shrinking aside, and what was found. */
export interface Examination {
  readonly seed: number;
  rows: number;
  readonly lengths: Span;
  readonly values: Span;
  readonly finding?: Finding;
}

/** What differs between the commands. */
export interface ExamineOptions {
  /** Goes before each line of progress. */
  readonly label: string;
  /** Once the opening rows are done, no row is started after this many seconds. */
  readonly patience: number;
  /** Hears of the best row so far, if we are ended while shrinking. */
  readonly onInterrupt: (examination: Examination) => void;
}

/** Tries rows until one fails, and shrinks that one. */
export async function examine(
  runner: Runner,
  settings: ExamineSettings,
  options: ExamineOptions,
): Promise<Examination> {
  const trial = new Trial(runner, settings.answer);
  const span = (): Span => ({ least: Infinity, most: -Infinity });
  const tried: Examination = { seed: settings.seed, rows: 0, lengths: span(), values: span() };
  const deadline = performance.now() + options.patience * 1000;
  // What the running process has been given.
  const earlier: number[][] = [];

  for await (const rows of inputsOf(schedule(settings), runner.mostRows, settings)) {
    if (tried.rows >= OPENING_ROWS && performance.now() > deadline) break;
    if (runner.restart === undefined && trial.isRepeat(rows)) continue;
    showProgress(`${options.label}row ${tried.rows + 1} of ${settings.runs}`);
    const failure = await trial.attempt(rows, settings.seconds);
    for (const row of failure?.rows ?? rows) record(tried, row);
    if (failure !== undefined) {
      return conclude(
        { ...failure, rows: [...earlier, ...failure.rows] },
        trial,
        tried,
        settings,
        options,
      );
    }
    if (runner.restart !== undefined) earlier.push(...rows);
  }
  return tried;
}

function record(tried: Examination, row: readonly number[]): void {
  tried.rows++;
  widen(tried.lengths, row.length);
  for (const value of row) widen(tried.values, value);
}

function widen(span: Span, value: number): void {
  span.least = Math.min(span.least, value);
  span.most = Math.max(span.most, value);
}

async function conclude(
  found: Failure,
  trial: Trial,
  tried: Examination,
  settings: ExamineSettings,
  { label, onInterrupt }: ExamineOptions,
): Promise<Examination> {
  function examination(failure: Failure, state: Finding["state"]): Examination {
    const expected = rightAnswer(lastRow(failure), settings.answer);
    const cause =
      failure.verdict === "wrong-answer"
        ? trial.causes.explain(failure.actual, expected)
        : undefined;
    return { ...tried, finding: { ...failure, expected, cause, state } };
  }

  let best = found;
  function onSimpler(failure: Failure): void {
    best = failure;
    showProgress(`${label}shrinking a row of ${counted(lastRow(best).length, "value")}`, true);
  }
  onSimpler(found);
  const cancel = atExit(() => onInterrupt(examination(best, "interrupted")));
  const { failure, isFlaky } = await simplify(found, trial, settings, onSimpler).finally(cancel);
  if (failure.verdict === "wrong-answer") await gatherAnswers(trial, settings);
  return examination(failure, isFlaky ? "flaky" : "shrunk");
}

// A fault that shrinks at once leaves too few answers to tell its cause from.
async function gatherAnswers(trial: Trial, settings: ExamineSettings): Promise<void> {
  const mayCall = shrinkBudget(2);
  for await (const row of schedule({ ...settings, runs: 3 * OPENING_ROWS })) {
    if (!trial.causes.needsAnswers || !mayCall()) return;
    if (row.length < settings.minLength + 12 && !trial.isRepeat([row])) {
      await trial.attempt([row], settings.seconds);
    }
  }
}

/** The row that failed. */
export function lastRow({ rows }: Failure): number[] {
  return rows[rows.length - 1];
}
