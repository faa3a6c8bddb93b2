// The `judge` command: a verdict for each source file.
import { judgeSolution } from "../../judge/judge";
import type { Report } from "../../judge/report";
import { checkJudgeOptions, readSettings } from "../../judge/settings";
import type { JudgeOptions } from "../../judge/types";
import { InputError } from "../../text/input-error";
import { filterOf } from "../filter";
import type { CheckFlags } from "../flags";
import { showExamining } from "../report";
import { untilInterrupted } from "../signals";
import { notify, print, refuseOutputOnto, showProgress } from "../terminal";
import { filesIn, isFolder, passedOver } from "./folder";
import { fullReport, jsonLines, type Printer, table } from "./report";

// For output that is not a terminal.
const USUAL_WIDTH = 100;

type JudgeFlags = CheckFlags &
  Pick<JudgeOptions, "function" | "memory"> & { output: "table" | "jsonl"; jobs: number };

/**
 * Judges files and folders, prints the verdicts in order as they come, and sets the exit status.
 */
export async function runJudge(
  paths: string[],
  { output, jobs, ...given }: JudgeFlags,
): Promise<void> {
  const flags = { ...given, seed: readSettings({ seed: given.seed }, "function").seed };
  const options = { ...flags, filter: filterOf(flags.filter) };
  checkJudgeOptions(options);
  const files = sourcesIn(paths);
  const isLone = paths.length === 1 && !isFolder(paths[0]);
  const printer = choosePrinter();

  function choosePrinter(): Printer {
    if (output === "jsonl") return jsonLines;
    if (isLone) return fullReport(flags);
    const width = process.stdout.columns || Number(process.env.COLUMNS) || USUAL_WIDTH;
    return table(files, paths, width, flags.seed);
  }

  // The reports that are not yet printed, by their file's place.
  // An interrupt prints those with a fault.
  const soFar: ((() => Report) | undefined)[] = [];
  const done = new Set<number>();
  let printed = 0;
  let status = 0;
  // If the output closes early, a file may be left unjudged, and that is no success.
  process.exitCode = 2;

  async function judgeOne(index: number, signal: AbortSignal): Promise<void> {
    if (isLone) showProgress("compiling", true);
    const report = await judgeSolution(
      files[index],
      { ...options, signal },
      (examination, makeReport) => {
        if (examination.failure !== undefined) soFar[index] = makeReport;
        if (isLone) showExamining(examination);
      },
    );
    const { verdict } = report.judgement;
    if (verdict === "not-run") {
      status ||= 2;
    } else if (verdict !== "accepted") {
      status = 1;
      process.exitCode = 1;
    }
    soFar[index] = () => report;
    done.add(index);
    let text = "";
    while (done.has(printed)) text += take(printed++);
    await print(text);
    if (!isLone) showProgress(`${done.size} of ${files.length} files judged`, text !== "");
  }

  function take(index: number): string {
    const report = soFar[index]?.();
    soFar[index] = undefined;
    return report === undefined ? "" : printer.file(report);
  }

  await untilInterrupted(
    async (signal) => {
      await sideBySide(files.length, jobs, signal, judgeOne);
      process.exitCode = status;
      await print(printer.end());
    },
    () => print(files.map((_, index) => take(index)).join("")),
  );
}

function sourcesIn(paths: readonly string[]): string[] {
  const found = paths.flatMap((path) =>
    isFolder(path) ? filesIn(path) : [{ path, isSource: true }],
  );
  const others = found.filter(({ isSource }) => !isSource).map(({ path }) => path);
  const sources = found.filter(({ isSource }) => isSource).map(({ path }) => path);
  if (others.length > 0) notify(passedOver(others));
  if (sources.length === 0) throw new InputError(`there is no source file in ${paths.join(", ")}.`);
  refuseOutputOnto(sources);
  return sources;
}

// Runs up to `jobs` tasks at a time.
// The first error stops the rest, and is thrown once they have ended.
async function sideBySide(
  count: number,
  jobs: number,
  interrupt: AbortSignal,
  task: (index: number, signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const controller = new AbortController();
  const { signal } = controller;
  interrupt.addEventListener("abort", () => controller.abort(interrupt.reason));
  let next = 0;
  async function work(): Promise<void> {
    while (next < count) await task(next++, signal);
  }
  const stop = (error: unknown): void => controller.abort(error);
  await Promise.all(Array.from({ length: Math.min(jobs, count) }, () => work().catch(stop)));
  signal.throwIfAborted();
}
