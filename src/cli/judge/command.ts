// The `judge` command: a verdict for each source file.
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import stringWidth from "fast-string-width";
import { readFlags } from "../../judge/settings";
import { InputError } from "../../text/input-error";
import { tableWriter } from "../../text/table";
import { print, refuseOutputOnto, showProgress } from "../terminal";
import { printable } from "../../text/wording";
import { judgeFile, type JudgeFlags, type Judgement } from "../../judge/judge";
import { languageOf } from "../../judge/languages";
import { fullReport, jsonLine, tableRow, verdictOf } from "./report";

/** Judges files and folders, prints each verdict as it comes, and sets the exit status. */
export async function runJudge(
  paths: string[],
  { output, ...given }: JudgeFlags & { output: "table" | "jsonl" },
): Promise<void> {
  // The name goes into generated code.
  if (given.function !== undefined && !/^[A-Za-z_]\w*$/.test(given.function)) {
    throw new InputError("--function takes a bare name: letters, digits and underscores.");
  }
  const flags = { ...given, seed: readFlags({ seed: given.seed }).seed };
  const files = paths.flatMap((path) => (isFolder(path) ? sourcesIn(path) : [path]));
  if (files.length === 0) throw new InputError(`there is no source file in ${paths.join(", ")}.`);
  refuseOutputOnto(files);

  let describe = jsonLine;
  if (output === "table") {
    describe =
      paths.length > 1 || isFolder(paths[0])
        ? tableFor(files)
        : (judgement) => fullReport(judgement, flags);
  }
  for (const [k, file] of files.entries()) {
    const label = files.length > 1 ? `file ${k + 1} of ${files.length}: ` : "";
    showProgress(`${label}compiling`, true);
    const judgement = await judgeFile(file, flags, label, (soFar) => void print(describe(soFar)));
    const verdict = verdictOf(judgement);
    if (verdict === "not-run") process.exitCode ??= 2;
    else if (verdict !== "accepted") process.exitCode = 1;
    await print(describe(judgement));
  }
}

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

// Links to folders are not followed, so the walk ends.
function sourcesIn(folder: string): string[] {
  const { compare } = new Intl.Collator("en", { numeric: true });
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
      .sort((a, b) => compare(a.name, b.name))
      .flatMap((entry) => {
        const path = join(folder, entry.name);
        return entry.isDirectory() ? sourcesIn(path) : languageOf(path) === undefined ? [] : [path];
      });
  } catch {
    // A folder that cannot be read gets a verdict of its own.
    return [folder];
  }
}

function tableFor(files: readonly string[]): (judgement: Judgement) => string {
  const width = files.reduce((most, file) => Math.max(most, stringWidth(printable(file))), 0);
  const table = tableWriter([
    { title: "file", align: "left", width },
    { title: "verdict", align: "left", width: "runtime-error".length },
    { title: "detail", align: "left" },
  ]);
  return (judgement) => table([tableRow(judgement)]);
}
