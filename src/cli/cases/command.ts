// The `cases` command: the start of the schedule, as a judge's test set.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PROGRAM_ANSWERS, rightAnswer } from "../../testing/answers";
import { schedule } from "../../testing/schedule";
import { readCheckOptions } from "../../testing/settings";
import { InputError } from "../../text/input-error";
import { answerText, inputsOf, inputText } from "../../judge/problem-format";
import { filterOf } from "../filter";
import type { CheckFlags } from "../flags";
import { print } from "../terminal";
import { counted, printable } from "../../text/wording";

type CasesFlags = CheckFlags & { out: string; count: number };

/** Writes pairs of files, or none if one of their names is taken. */
export async function runCases({ out, count, filter, ...options }: CasesFlags): Promise<void> {
  const unending = { ...options, filter: filterOf(filter), runs: Number.MAX_SAFE_INTEGER };
  const settings = readCheckOptions(unending, PROGRAM_ANSWERS);
  const { format } = settings.problem;
  const digits = Math.max(String(count).length, 2);
  const stems = Array.from({ length: count }, (_, k) =>
    join(out, String(k + 1).padStart(digits, "0")),
  );
  const taken = stems.flatMap((stem) => [`${stem}.in`, `${stem}.out`]).find(existsSync);
  if (taken !== undefined) {
    throw new InputError(`${taken} exists, so nothing was written. Choose another --out.`);
  }

  mkdirSync(out, { recursive: true });
  let written = 0;
  for await (const rows of inputsOf(schedule(settings), format.mostRows ?? 1, settings)) {
    const answers = rows.map((row) => `${answerText(rightAnswer(row, settings.answer))}\n`);
    writeFileSync(`${stems[written]}.in`, inputText(rows, format), { flag: "wx" });
    writeFileSync(`${stems[written]}.out`, answers.join(""), { flag: "wx" });
    if (++written === count) break;
  }
  const of = options.problem === undefined ? "" : ` of ${options.problem}`;
  await print(
    `Wrote ${counted(count, "case")}${of} to ${printable(out)} (seed ${settings.seed}).\n`,
  );
}
