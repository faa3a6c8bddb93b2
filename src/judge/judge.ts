// One source file, from its path to its verdict.
import { accessSync, constants, existsSync, readFileSync } from "node:fs";
import type { ProblemName } from "../testing/problems";
import { type CheckFlags, PATIENCE_SECONDS, readFlags } from "./settings";
import { inScratchFolder } from "./runners/workspace";
import { type Language, Refusal } from "./languages/language";
import { EXTENSIONS, languageOf } from "./languages";
import { type Examined, runJob } from "./run-job";
import { blankOut } from "./languages/source-text";
import { findTarget } from "./target";

/** The flags that bear on a verdict. */
export type JudgeFlags = CheckFlags & { function?: string };

/** What became of a file. */
export type Judgement = { readonly file: string; readonly problem: ProblemName | undefined } & (
  { readonly refusal: Refusal } | Examined
);

/** Judges a file. Whatever goes wrong becomes its verdict. */
export async function judgeFile(
  file: string,
  { function: named, ...flags }: JudgeFlags,
  label: string,
  onInterrupt: (judgement: Judgement) => void,
): Promise<Judgement> {
  let { problem } = flags;
  try {
    const { language, text, code } = readSource(file);
    const target = findTarget(code, problem, named);
    problem = target.problem;
    const settings = readFlags({ ...flags, problem });
    const patience = flags.runs === undefined ? PATIENCE_SECONDS : Infinity;
    const result = await inScratchFolder((folder) => {
      const job = {
        path: file,
        text,
        code,
        functions: target.functions,
        answer: settings.answer,
        folder,
      };
      return runJob(job, language, settings, { label, patience }, (soFar) =>
        onInterrupt({ file, problem, ...soFar }),
      );
    });
    return { file, problem, ...result };
  } catch (error) {
    const refusal =
      error instanceof Refusal ? error : new Refusal("not-run", (error as Error).message);
    return { file, problem, refusal };
  }
}

function readSource(file: string): { language: Language; text: string; code: string } {
  if (!existsSync(file)) throw new Refusal("not-run", "There is no such file.");
  accessSync(file, constants.R_OK);
  const language = languageOf(file);
  if (language === undefined) {
    throw new Refusal(
      "not-run",
      `Its extension is none of ${EXTENSIONS.join(" ")}. For any other program, use check.`,
    );
  }
  // A comment in another encoding does no harm, but UTF-16 leaves no code to read.
  const text = new TextDecoder().decode(readFileSync(file));
  if (text.includes("\0")) throw new Refusal("not-run", "It is not UTF-8 text. Save it as UTF-8.");
  return { language, text, code: blankOut(text, language.nonCode) };
}
