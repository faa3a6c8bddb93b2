// Builds a solution, examines it, and puts its errors in the user's terms.
import { counted } from "../text/wording";
import { type Examination, examine, type ExamineOptions } from "./examine";
import { inUsersTerms, missingIn, sanitizersBlame } from "./languages/errors";
import type { Job, Language } from "./languages/language";
import { checkTakesRow } from "./languages/source-text";
import { cappedStack } from "./languages/toolchain";
import { Refusal } from "./refusal";
import type { Launch } from "./runners/child";
import { FunctionRunner } from "./runners/function";
import type { Stop } from "./runners/limits";
import { ProgramRunner } from "./runners/program";
import type { Runner } from "./runners/runner";
import { type Failure, lastRow, Trial } from "./trial";

// A traced build is this much slower, at most.
const TRACED_SLOWDOWN = 10;
// As the sanitizers and Rust put it.
const STACK_OVERFLOW = /stack-overflow|overflowed its stack/;

/** Examines a job's solution, or throws its refusal. */
export async function runJob(
  job: Job,
  language: Language,
  { patience, onProgress }: ExamineOptions,
): Promise<Examination> {
  function rewritten(examination: Examination): Examination {
    const { failure } = examination;
    if (failure === undefined) return examination;
    if (failure.verdict === "runtime-error") {
      // Only the signal tells of a limit on the size of files. The `catch` below names the cause.
      const errors = /SIGXFSZ/.test(failure.what) ? `It ${failure.what}.` : failure.errors;
      if (missingIn(errors, language)) throw new Refusal(failure.verdict, failure.what, errors);
    }
    const errors = inUsersTerms(failure.errors, job, language);
    return { ...examination, failure: { ...failure, errors } };
  }

  checkTakesRow(job);
  try {
    const runner = runnerFor(await language.build(job), job);
    function report(soFar: Examination): void {
      const inWords = rewritten(soFar);
      // Whose fault that is, only a traced build can tell.
      if (soFar.failure === undefined || !mayLackStack(soFar.failure, job)) onProgress(inWords);
    }
    const examination = await examine(runner, job.settings, { patience, onProgress: report });
    await runner.kill();
    const { failure } = examination;
    const called = runner instanceof FunctionRunner ? runner.name : undefined;
    if (failure === undefined) return { ...examination, called };

    const advice = language.adviceOn?.(failure, job);
    if (advice !== undefined) job.notes.push(advice);
    const traced = await trace(failure, job, language);
    const hasOtherCause = traced.errors !== undefined && !STACK_OVERFLOW.test(traced.errors);
    if (mayLackStack(failure, job) && !hasOtherCause) {
      const cause = `This host caps the stack at ${cappedStack(job.workspace)} MB, and judges give more.`;
      throw new Refusal(
        "not-run",
        `${cause} It ${failure.what} on ${counted(lastRow(failure).length, "value")}.`,
        failure.errors,
      );
    }
    return rewritten({ ...examination, failure: { ...failure, ...traced } });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { verdict, message, errors } = missingIn(error.errors, language) ?? error;
    throw new Refusal(verdict, message, inUsersTerms(errors, job, language));
  }
}

function mayLackStack(failure: Failure, { workspace }: Job): failure is Failure & Stop {
  if (failure.verdict !== "runtime-error" || cappedStack(workspace) === undefined) return false;
  return /SIG(?:SEGV|BUS)/.test(failure.what) || STACK_OVERFLOW.test(failure.errors);
}

function runnerFor(launch: Launch, job: Job): Runner {
  if (job.kind === "function") return new FunctionRunner(launch, job);
  return new ProgramRunner(launch, job.settings.problem.format, job.workspace);
}

type Traced = { errors?: string; cause?: string };

// A crash says nothing of its place, and a fault that needs earlier rows may be a stray write and
// not state. A traced build tells both, if the toolchain can make one.
async function trace(failure: Failure, job: Job, language: Language): Promise<Traced> {
  const isWorthIt = failure.verdict === "runtime-error" || failure.rows.length > 1;
  const launch = isWorthIt ? await language.buildTraced?.(job).catch(ignoreRefusal) : undefined;
  if (launch === undefined) return {};
  const limits = { seconds: TRACED_SLOWDOWN * job.settings.limits.seconds, megabytes: Infinity };
  const trial = new Trial(runnerFor(launch, job), job.settings.answer);
  const traced = await trial.attemptAfresh(failure.rows, limits).catch(ignoreRefusal);
  const blame = traced && sanitizersBlame(traced.errors, language);
  if (blame === undefined) return {};
  const errors = `${failure.errors}\n${blame}`;
  if (failure.rows.length === 1) return { errors };
  const place = blame.replace(`${language.copy}:`, "line ");
  return { errors, cause: `It has undefined behaviour, which harms a later row: ${place}.` };
}

function ignoreRefusal(error: unknown): undefined {
  if (!(error instanceof Refusal)) throw error;
}
