// The `check` command: `checkSolver` for a program in any language.
import { existsSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describeTried } from "../../judge/describe";
import { type Examination, examine } from "../../judge/examine";
import { inputText } from "../../judge/problem-format";
import { ProgramRunner } from "../../judge/runners/program";
import { inWorkspace, newFolder, type Workspace } from "../../judge/runners/workspace";
import { readSettings } from "../../judge/settings";
import { LONGEST_SHOWN } from "../../testing/abridge";
import type { Format } from "../../testing/problems";
import { shellWords } from "../../text/shell";
import { filterOf } from "../filter";
import type { CheckFlags } from "../flags";
import { failureReport, replayCommand, showExamining } from "../report";
import { untilInterrupted } from "../signals";
import { print, refuseOutputOnto } from "../terminal";
import { checkStartable } from "./startable";

/** Checks a program, prints the verdict and sets the exit status. */
export async function runCheck(command: string[], flags: CheckFlags): Promise<void> {
  const settings = readSettings(
    { ...flags, filter: filterOf(flags.filter), memory: Infinity },
    "program",
  );
  const { format } = settings.problem;
  checkStartable(command[0]);
  refuseOutputOnto(command);

  function report(examination: Examination): Promise<void> {
    const { failure, seed } = examination;
    if (failure === undefined) {
      return print(`ok: the program was right on ${describeTried(examination)}.\n`);
    }
    process.exitCode = 1;
    return print(
      failureReport(examination) +
        `Replay this row:\n  ${replayRows(failure.rows, format, command)}\n` +
        `Replay the check:\n  ${replayCommand("check", { ...flags, seed }, command)}\n`,
    );
  }

  let soFar: Examination | undefined;
  function examineIn(workspace: Workspace): Promise<Examination> {
    // A program that opens the problem's files runs in the folder that holds them.
    const launch =
      format.file === undefined
        ? { command }
        : { command: command.map(anchored), cwd: workspace.folder };
    // The environment is the user's, but no answer comes in colour.
    const env = { ...process.env, FORCE_COLOR: undefined, CLICOLOR_FORCE: undefined };
    return examine(new ProgramRunner({ ...launch, env }, format, workspace), settings, {
      patience: Infinity,
      onProgress: (examination) => showExamining((soFar = examination)),
    });
  }
  await untilInterrupted(
    async (signal) => report(await inWorkspace(signal, examineIn)),
    async () => soFar?.failure && report(soFar),
  );
}

// A word that names a file here, made to name it from anywhere.
function anchored(word: string, index: number): string {
  const isSoughtOnPath = index === 0 && !/[/\\]/.test(word);
  return !isSoughtOnPath && existsSync(word) ? resolve(word) : word;
}

function replayRows(rows: number[][], format: Format, command: string[]): string {
  const input = inputText(rows, format);
  let source = `printf '${input.replaceAll("\n", "\\n")}'`;
  if (rows.flat().length > LONGEST_SHOWN) {
    const saved = join(newFolder(), "row.in");
    writeFileSync(saved, input);
    source = shellWords(["cat", saved]);
  }
  const { file } = format;
  if (file === undefined) return `${source} | ${shellWords(command)}`;
  return `${source} > ${file}.in && ${shellWords(command)} < ${file}.in && cat ${file}.out`;
}
