// Builds a solution, examines it, and puts its errors in the user's terms.
import { type Examination, examine, type ExamineOptions } from "./examine";
import { inUsersTerms, refuseMissing, sanitizersBlame } from "./languages/errors";
import type { Job, Language } from "./languages/language";
import { checkTakesRow } from "./languages/source-text";
import { Refusal } from "./refusal";
import type { Launch } from "./runners/child";
import { FunctionRunner } from "./runners/function";
import { ProgramRunner } from "./runners/program";
import type { Runner } from "./runners/runner";
import { type Failure, Trial } from "./trial";

// A traced build is this much slower, at most.
const TRACED_SLOWDOWN = 10;

/** Examines a job's solution, or throws its refusal. */
export async function runJob(
  job: Job,
  language: Language,
  { patience, onProgress }: ExamineOptions,
): Promise<Examination> {
  function rewritten(examination: Examination): Examination {
    const { failure } = examination;
    if (failure === undefined) return examination;
    if (failure.verdict === "runtime-error") refuseMissing(failure.errors, language);
    const errors = inUsersTerms(failure.errors, job, language);
    return { ...examination, failure: { ...failure, errors } };
  }

  checkTakesRow(job);
  try {
    const runner = runnerFor(await language.build(job), job);
    const options = { patience, onProgress: (soFar: Examination) => onProgress(rewritten(soFar)) };
    const examination = await examine(runner, job.settings, options);
    await runner.kill();
    const { failure } = examination;
    const called = runner instanceof FunctionRunner ? runner.name : undefined;
    if (failure === undefined) return { ...examination, called };

    const advice = language.adviceOn?.(failure, job);
    if (advice !== undefined) job.notes.push(advice);
    const traced = await trace(failure, job, language);
    return rewritten({ ...examination, failure: { ...failure, ...traced } });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refuseMissing(error.errors, language);
    throw new Refusal(error.verdict, error.message, inUsersTerms(error.errors, job, language));
  }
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
