// The `check` command: `checkSolver` for a program in any language.
import { existsSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { LONGEST_SHOWN } from "../../testing/answers";
import type { Format } from "../../testing/problems";
import { type Examination, examine } from "../../judge/examine";
import { type CheckFlags, readFlags, replayCommand } from "../../judge/settings";
import { describeFinding, describeTried } from "../../judge/describe";
import { inputText } from "../../judge/problem-format";
import { programRunner } from "../../judge/runners/program";
import { inScratchFolder, newFolder } from "../../judge/runners/workspace";
import { shellWords } from "../../text/shell";
import { print, refuseOutputOnto } from "../terminal";
import { checkStartable } from "./startable";

/** Checks a program, prints the verdict and sets the exit status. */
export async function runCheck(command: string[], flags: CheckFlags): Promise<void> {
  const settings = readFlags(flags);
  const { format } = settings.problem;
  checkStartable(command[0]);
  refuseOutputOnto(command);

  function report(examination: Examination): Promise<void> {
    const { finding, seed } = examination;
    if (finding === undefined) {
      return print(`ok: the program was right on ${describeTried(examination)}.\n`);
    }
    return print(
      describeFinding(examination, finding) +
        `Replay this row:\n  ${replayRows(finding.rows, format, command)}\n` +
        `Replay the check:\n  ${replayCommand("check", { ...flags, seed }, command)}\n`,
    );
  }

  const examination = await inScratchFolder((folder) => {
    // A program that opens the problem's files runs in the folder that holds them.
    const launch =
      format.file === undefined ? { command } : { command: command.map(anchored), cwd: folder };
    const options = { label: "", patience: Infinity, onInterrupt: report };
    return examine(programRunner(launch, format, folder), settings, options);
  });
  if (examination.finding !== undefined) process.exitCode = 1;
  await report(examination);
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
