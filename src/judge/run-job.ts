// Builds a solution, examines it, and puts its errors in the user's terms.
import { type Examination, examine, type ExamineOptions } from "./examine";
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
  const inUsersTerms = errorRewriter(job, language);
  function rewritten(examination: Examination): Examination {
    const { failure } = examination;
    if (failure === undefined) return examination;
    if (failure.verdict === "runtime-error") refuseMissing(failure.errors, language);
    return { ...examination, failure: { ...failure, errors: inUsersTerms(failure.errors) } };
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
    return rewritten({
      ...examination,
      failure: { ...failure, ...(await trace(failure, job, language)) },
    });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refuseMissing(error.errors, language);
    throw new Refusal(error.verdict, error.message, inUsersTerms(error.errors));
  }
}

// The site may well have what is missing here, so that is no fault of the solution.
function refuseMissing(errors: string, { missingPackage, otherVersions = [] }: Language): void {
  const name = missingPackage.exec(errors)?.slice(1).find(Boolean);
  if (name !== undefined) throw new Refusal("not-run", `It needs ${name}, which is not installed.`);
  const [, version] = otherVersions.find(([error]) => error.test(errors)) ?? [];
  if (version === undefined) return;
  throw new Refusal("not-run", `It is written in ${version}, which this toolchain lacks.`);
}

function runnerFor(launch: Launch, { functions, settings, workspace }: Job): Runner {
  return functions.length > 0
    ? new FunctionRunner(launch, functions, settings, workspace)
    : new ProgramRunner(launch, settings.problem.format, workspace);
}

// A crash says nothing of its place, and a fault that needs earlier rows may be a stray write and
// not state. A traced build tells both, if the toolchain can make one.
async function trace(
  failure: Failure,
  job: Job,
  language: Language,
): Promise<{ errors?: string; cause?: string }> {
  const isWorthIt = failure.verdict === "runtime-error" || failure.rows.length > 1;
  const launch = isWorthIt ? await language.buildTraced?.(job).catch(ignoreRefusal) : undefined;
  if (launch === undefined) return {};
  const limits = { seconds: TRACED_SLOWDOWN * job.settings.limits.seconds, megabytes: Infinity };
  const trial = new Trial(runnerFor(launch, job), job.settings.answer);
  const traced = await trial.attemptAfresh(failure.rows, limits).catch(ignoreRefusal);
  const blame = traced && sanitizersBlame(traced.errors, language.copy);
  if (blame === undefined) return {};
  const errors = `${failure.errors}\n${blame}`;
  if (failure.rows.length === 1) return { errors };
  return {
    errors,
    cause: `It has undefined behaviour, which harms a later row: ${blame.replace(`${language.copy}:`, "line ")}.`,
  };
}

function ignoreRefusal(error: unknown): undefined {
  if (!(error instanceof Refusal)) throw error;
}

// A sanitizer's report as one line, with the innermost place in the solution.
function sanitizersBlame(errors: string, copy: string): string | undefined {
  const [place] = new RegExp(`${copy}:\\d+`).exec(errors) ?? [];
  const [, what] =
    /(?:runtime error|ERROR: AddressSanitizer): (.*?)(?: on (?:unknown )?address.*)?$/m.exec(
      errors,
    ) ?? [];
  return what === undefined ? undefined : `${place ?? copy}: ${what}`;
}

// Puts the user's path for the copy's, and drops the lines that are about a wrapper or the runtime.
function errorRewriter({ file, workspace }: Job, { copy }: Language): (errors: string) => string {
  const copyName = new RegExp(`(?:\\.\\.?/)*\\b${copy.replace(".", "\\.")}\\b`, "g");
  return (errors) =>
    (sanitizersBlame(errors, copy) ?? errors)
      .replaceAll(`file://${workspace.folder}/`, "")
      .replaceAll(`${workspace.folder}/`, "")
      .split("\n")
      .filter(
        (line) =>
          !/\bwrapper\w*\.\w+:\d|\bnode:internal|^Node\.js v|^# command-line-arguments/i.test(line),
      )
      .join("\n")
      .replace(copyName, () => file);
}
