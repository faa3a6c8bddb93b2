// Takes a solution through the schedule, for `check` and `judge` alike.
import { type PlainAnswer, rightAnswer } from "../testing/answers";
import { plannedRows, schedule } from "../testing/schedule";
import { OPENING_ROWS } from "../testing/settings";
import { Budget } from "../testing/shrink";
import { inputsOf } from "./problem-format";
import type { Usage } from "./runners/limits";
import type { Runner } from "./runners/runner";
import type { Settings } from "./settings";
import { shrinkFailure } from "./shrink-failure";
import { type Failure, lastRow, Trial } from "./trial";

const FROM_OUTSIDE = /SIG(?:KILL|TERM|INT|HUP)/;

/** The least and the greatest of some numbers. */
export interface Span {
  least: number;
  most: number;
}

type Shrinking = "under way" | "done" | "cut short";

/** What was tried, shrinking aside, and what was found. */
export interface Examination {
  readonly seed: number;
  /** How many rows it set out to try. */
  readonly runs: number;
  rows: number;
  readonly lengths: Span;
  readonly values: Span;
  /** The most that any input used. */
  usage: Usage;
  /** The function that was called, if it was no whole program. */
  readonly called?: string | undefined;
  readonly failure?: Failure & {
    readonly expected: PlainAnswer;
    /** A sentence on why it failed, where that can be told. */
    readonly cause: string | undefined;
    /** Whether shrinking still goes on, came to its end, or ran out of calls or time. */
    readonly shrinking: Shrinking;
  };
}

/** What differs between the callers. */
export interface ExamineOptions {
  /** Once the planned rows are done, no row is started after this many seconds. */
  readonly patience: number;
  /** Hears of each row before it is tried, and of each simpler failure. */
  readonly onProgress: (soFar: Examination) => void;
}

/** Tries rows until one fails, and shrinks that one. */
export async function examine(
  runner: Runner,
  settings: Settings,
  { patience, onProgress }: ExamineOptions,
): Promise<Examination> {
  const trial = new Trial(runner, settings.answer);
  const span = (): Span => ({ least: Infinity, most: -Infinity });
  const { seed, runs, limits, examples } = settings;
  const tried = { seed, runs, rows: 0, lengths: span(), values: span(), usage: trial.usage };
  const deadline = performance.now() + patience * 1000;
  let planned = examples.length + plannedRows(settings).length;
  // What the running process has been given.
  let earlier: number[][] = [];

  for await (const rows of inputsOf(schedule(settings), runner.mostRows, settings)) {
    if (planned <= 0 && performance.now() > deadline) break;
    planned -= rows.length;
    if (!runner.keepsState && trial.isRepeat(rows)) continue;
    onProgress(tried);
    let failure = await trial.attempt(rows, limits);
    // A time-out, or a signal that others may have sent, counts only if it repeats. And we try far
    // more rows than a site does, so what the earlier ones leaked is no fault.
    const mayBeLeak = failure?.verdict === "memory-limit" && earlier.length > 0;
    const mayBeKilled = failure?.verdict === "runtime-error" && FROM_OUTSIDE.test(failure.what);
    if (failure?.verdict === "time-limit" || mayBeKilled || mayBeLeak) {
      earlier = [];
      failure = await trial.attemptAfresh(rows, limits);
    }
    record(tried, failure?.rows ?? rows, trial.usage);
    if (failure !== undefined) return conclude({ ...failure, rows: [...earlier, ...failure.rows] });
    if (runner.keepsState) earlier.push(...rows);
  }
  return tried;

  async function conclude(found: Failure): Promise<Examination> {
    const onSimpler = (failure: Failure): void => onProgress(endingIn(failure, "under way"));
    onSimpler(found);
    const { failure, isFlaky, isSimplest } = await shrinkFailure(found, trial, settings, onSimpler);
    if (failure.verdict === "wrong-answer") await gatherAnswers(trial, settings);
    return endingIn(failure, isSimplest ? "done" : "cut short", causeBeyondRow(failure, isFlaky));
  }

  function endingIn(failure: Failure, shrinking: Shrinking, cause?: string): Examination {
    const expected = rightAnswer(lastRow(failure), settings.answer);
    if (failure.verdict === "wrong-answer") {
      cause ??= trial.causes.explain(failure.actual, expected);
    }
    return { ...tried, failure: { ...failure, expected, cause, shrinking } };
  }
}

function record(tried: Examination, rows: readonly number[][], usage: Usage): void {
  for (const row of rows) {
    tried.rows++;
    widen(tried.lengths, row.length);
    for (const value of row) widen(tried.values, value);
  }
  tried.usage = {
    seconds: Math.max(tried.usage.seconds, usage.seconds),
    megabytes: Math.max(tried.usage.megabytes ?? 0, usage.megabytes ?? 0) || undefined,
  };
}

function widen(span: Span, value: number): void {
  span.least = Math.min(span.least, value);
  span.most = Math.max(span.most, value);
}

function causeBeyondRow(failure: Failure, isFlaky: boolean): string | undefined {
  if (isFlaky) {
    const reason =
      failure.verdict === "memory-limit"
        ? "It may be close to the memory limit."
        : "It may depend on chance, timing or uninitialised memory.";
    return `The program is flaky: it passed when this was run again. ${reason}`;
  }
  if (failure.rows.length === 1) return undefined;
  if (failure.verdict === "runtime-error" && /SIG(?:SEGV|ABRT|BUS)/.test(failure.what)) {
    const advice = "Look for a write out of bounds, which harms a later row.";
    return `It crashes only after earlier rows. ${advice}`;
  }
  const advice = "look for a global, a static or a memo that is not reset.";
  return `It fails only after earlier rows, so it keeps state between them: ${advice}`;
}

// A fault that shrinks at once leaves too few answers to tell its cause from.
async function gatherAnswers(trial: Trial, settings: Settings): Promise<void> {
  const budget = new Budget(2);
  for await (const row of schedule({ ...settings, runs: 3 * OPENING_ROWS })) {
    if (!trial.causes.needsAnswers || !budget.mayCall()) return;
    if (row.length < settings.minLength + 12 && !trial.isRepeat([row])) {
      await trial.attempt([row], settings.limits);
    }
  }
}
