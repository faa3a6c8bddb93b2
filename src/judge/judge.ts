// One solution, from its source to its verdict.
import { readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { coded, quote } from "../errors";
import { invalidOption } from "../input/options";
import type { Examination } from "./examine";
import { shortageIn } from "./host";
import { EXTENSIONS, languageOf } from "./languages";
import type { Language } from "./languages/language";
import { blankOut } from "./languages/source-text";
import { Refusal } from "./refusal";
import { type Report, reportOf } from "./report";
import { runJob } from "./run-job";
import { inWorkspace, type Workspace } from "./runners/workspace";
import { checkJudgeOptions, PATIENCE_SECONDS, readSettings } from "./settings";
import { findTarget } from "./target";
import type { JudgeOptions, Solution } from "./types";

/** Hears of each row and of each simpler failure, and can make the report so far. */
export type OnProgress = (soFar: Examination, makeReport: () => Report) => void;

/** Judges a solution. */
export async function judgeSolution(
  solution: Solution,
  options: JudgeOptions,
  onProgress: OnProgress = () => {},
): Promise<Report> {
  const file = nameOf(solution);
  try {
    checkJudgeOptions(options);
    return await inWorkspace(options.signal, (workspace) =>
      judgeIn(workspace, solution, options, onProgress),
    );
  } catch (error) {
    const { code, message } = (error ?? {}) as NodeJS.ErrnoException;
    const shortage = options?.signal?.aborted ? undefined : shortageIn(String(message));
    if (shortage !== undefined) {
      return reportOf({ file, problem: options.problem, notes: [] }, shortage);
    }
    throw code === "ERR_NO_ROWS" ? invalidOption(`${file}: ${message}`) : error;
  }
}

async function judgeIn(
  workspace: Workspace,
  solution: Solution,
  options: JudgeOptions,
  onProgress: OnProgress,
): Promise<Report> {
  const file = nameOf(solution);
  const notes: string[] = [];
  const heading = { file, problem: options.problem, notes };
  try {
    const isOnDisk = typeof solution === "string";
    const { language, text } = readSource(solution);
    const code = blankOut(text, language.nonCode);
    const target = findTarget({ code, text, path: isOnDisk ? resolve(file) : file }, options);
    const { problem } = target;
    heading.problem = problem;
    if (target.isByName) {
      notes.push(`Its name made it ${problem}. For another problem, pass --problem.`);
    }

    const settings = readSettings({ ...options, problem }, target.kind, language.id);
    const home = isOnDisk ? dirname(resolve(file)) : workspace.folder;
    // A function that the user named may well return a number on purpose.
    const mayMeanNumber = options.function !== undefined && options.answer === undefined;
    const isSites = settings.problem.functions !== undefined && !mayMeanNumber;
    const takesAnyNumber = isSites && language.coercesNumbers === true;
    const job = { ...target, file, home, text, code, takesAnyNumber, settings, workspace, notes };
    const result = await runJob(job, language, {
      patience: options.runs === undefined ? PATIENCE_SECONDS : Infinity,
      onProgress: (soFar) => onProgress(soFar, () => reportOf(heading, soFar)),
    });
    if (problem === undefined && options.maxLength === undefined && !result.failure) {
      const { maxLength } = settings;
      notes.push(`Rows stopped at ${maxLength} values. For longer ones, pass --max-length.`);
    }
    return reportOf(heading, result);
  } catch (error) {
    if (error instanceof Refusal) return reportOf(heading, error);
    throw error;
  }
}

function nameOf(solution: Solution): string {
  if (typeof solution === "string") return solution;
  if (typeof solution?.name === "string" && typeof solution.source === "string") {
    return solution.name;
  }
  const message = `The solution must be a path or { name, source }, not ${quote(solution)}.`;
  throw coded(TypeError, "ERR_INVALID_SOLVER", message);
}

function readSource(solution: Solution): { language: Language; text: string } {
  const language = languageOf(nameOf(solution));
  const bytes =
    typeof solution === "string" ? readPath(solution, language) : Buffer.from(solution.source);
  if (language === undefined) {
    const message = `Its extension is none of ${EXTENSIONS.join(" ")}. For any other program, use check.`;
    throw new Refusal("not-run", message);
  }
  // A comment in another encoding does no harm, but UTF-16 leaves no code to read.
  const text = new TextDecoder().decode(bytes);
  if (text.includes("\0")) throw new Refusal("not-run", "It is not UTF-8 text. Save it as UTF-8.");
  return { language, text: submitted(text) };
}

// An editor's plug-in submits only what lies between its marks. Every line keeps its number.
function submitted(text: string): string {
  const marked = /@lc code=(?:begin|start).*([^]*?)^.*@lc code=end/m.exec(text);
  return marked === null ? text : text.slice(0, marked.index).replace(/.+/g, "") + marked[1];
}

function readPath(path: string, language: Language | undefined): Buffer | undefined {
  try {
    // A file in no language may be huge. A folder gets the system's complaint.
    return language === undefined && !statSync(path).isDirectory() ? undefined : readFileSync(path);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const why = code === "ENOENT" ? "There is no such file." : `It cannot be read: ${message}.`;
    throw new Refusal("not-run", why);
  }
}
