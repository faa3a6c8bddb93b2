// Builds a solution, examines it, and puts its errors in the user's terms.
import { cpSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type Examination, examine, type ExamineOptions, type Finding } from "./examine";
import type { ExamineSettings } from "./settings";
import { Trial } from "./trial";
import type { Launch } from "./runners/child";
import { programRunner } from "./runners/program";
import type { Runner } from "./runners/runner";
import { FunctionRunner } from "./runners/function";
import { type Job, type Language, Refusal } from "./languages/language";

/** An examination, and the function that was called, if it was no whole program. */
export interface Examined {
  readonly examination: Examination;
  readonly called: string | undefined;
}

/** Examines a job's solution, or throws its refusal. */
export async function runJob(
  job: Job,
  language: Language,
  settings: ExamineSettings,
  options: Omit<ExamineOptions, "onInterrupt">,
  onInterrupt: (soFar: Examined) => void,
): Promise<Examined> {
  const inUsersTerms = errorRewriter(job, language);
  let runner: Runner | undefined;

  function examined(examination: Examination, place: string = ""): Examined {
    const { finding } = examination;
    const called = runner instanceof FunctionRunner ? runner.name : undefined;
    if (finding === undefined || finding.verdict === "wrong-answer") return { examination, called };
    const errors = inUsersTerms(finding.errors + place);
    return { examination: { ...examination, finding: { ...finding, errors } }, called };
  }

  try {
    const wrappers = fileURLToPath(new URL(`wrappers/${language.id}`, import.meta.url));
    cpSync(wrappers, job.folder, { recursive: true });
    runner = runnerFor(await language.build(job), job, settings);
    const examination = await examine(runner, settings, {
      ...options,
      onInterrupt: (soFar) => onInterrupt(examined(soFar)),
    });
    const { finding } = examination;
    if (finding?.verdict !== "runtime-error") return examined(examination);
    refuseMissing(finding.errors, language);
    return examined(examination, await placeOfCrash(finding, job, language, settings));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refuseMissing(error.errors, language);
    throw new Refusal(error.verdict, error.message, inUsersTerms(error.errors));
  } finally {
    await runner?.restart?.();
  }
}

// The site may well have what is missing here, so that is no fault of the solution.
function refuseMissing(errors: string, { missingPackage, otherVersion }: Language): void {
  const name = missingPackage.exec(errors)?.slice(1).find(Boolean);
  if (name !== undefined) throw new Refusal("not-run", `It needs ${name}, which is not installed.`);
  if (otherVersion?.[0].test(errors)) {
    throw new Refusal(
      "not-run",
      `It is written in ${otherVersion[1]}, which this toolchain lacks.`,
    );
  }
}

function runnerFor(launch: Launch, job: Job, settings: ExamineSettings): Runner {
  if (job.functions.length > 0) return new FunctionRunner(launch, job, settings);
  return programRunner(launch, settings.problem.format, job.folder);
}

// The line that a traced build blames, or nothing if this toolchain cannot make one.
async function placeOfCrash(
  { rows }: Finding,
  job: Job,
  language: Language,
  settings: ExamineSettings,
): Promise<string> {
  const launch = await language.buildTraced?.(job).catch(() => undefined);
  if (launch === undefined) return "";
  const runner = runnerFor(launch, job, settings);
  const failure = await new Trial(runner, settings.answer)
    .attemptAfresh(rows, 10 * settings.seconds)
    .catch(() => undefined);
  await runner.restart?.();
  if (failure?.verdict !== "runtime-error") return "";
  const [place] = new RegExp(`${language.copy}:\\d+`).exec(failure.errors) ?? [];
  const [, what] =
    /(?:runtime error|AddressSanitizer): (.*?)(?: on (?:unknown )?address.*)?$/m.exec(
      failure.errors,
    ) ?? [];
  return place === undefined ? "" : `\n${place}: ${what ?? "it crashed here"}`;
}

// Puts the user's path for the copy's, and drops the lines that are about a wrapper or the runtime.
function errorRewriter({ path, folder }: Job, { copy }: Language): (errors: string) => string {
  const copyName = new RegExp(`(?:\\./)?\\b${copy.replace(".", "\\.")}\\b`, "g");
  return (errors) =>
    errors
      .replaceAll(`file://${folder}/`, "")
      .replaceAll(`${folder}/`, "")
      .split("\n")
      .filter(
        (line) =>
          !/\bwrapper\w*\.\w+:\d|\bnode:internal|^Node\.js v|^# command-line-arguments/i.test(line),
      )
      .join("\n")
      .replace(copyName, () => path);
}
