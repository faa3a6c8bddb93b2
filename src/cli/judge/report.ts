// The three ways to print judgements: a whole report, a table, and lines of JSON.
import stringWidth from "fast-string-width";
import { Refusal, Unrelated } from "../../judge/refusal";
import type { Report } from "../../judge/report";
import { lastRow } from "../../judge/trial";
import type { Judgement, Verdict } from "../../judge/types";
import { LONGEST_SHOWN } from "../../testing/abridge";
import { tableWriter } from "../../text/table";
import { counted, printable } from "../../text/wording";
import { failureReport, replayCommand } from "../report";

/** Makes the text for each file in turn, and then for the end. */
export interface Printer {
  file(report: Report): string;
  end(): string;
}

/** A line of JSON for each file. */
export const jsonLines: Printer = {
  file: ({ judgement }) => `${toJson(judgement)}\n`,
  end: () => "",
};

// JSON.stringify refuses a bigint.
function toJson(value: unknown): string {
  if (typeof value !== "object") {
    return typeof value === "bigint" ? `${value}` : JSON.stringify(value);
  }
  if (Array.isArray(value)) return `[${value.map(toJson)}]`;
  return `{${Object.entries(value as object).map(([key, field]) => `"${key}":${toJson(field)}`)}}`;
}

function usageOf(judgement: Judgement): [time: string, memory: string] {
  if (!("seconds" in judgement) || judgement.seconds === undefined) return ["", ""];
  return [
    `${judgement.seconds.toFixed(2)} s`,
    judgement.megabytes ? `${judgement.megabytes} MB` : "",
  ];
}

function usageSentence(judgement: Judgement): string {
  const [time, memory] = usageOf(judgement);
  if (time === "") return "";
  if (memory === "") return `The slowest input took ${time}.`;
  return `The slowest input took ${time}, and memory peaked at ${memory}.`;
}

function asLines(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join("");
}

/** The whole report on a file. */
export function fullReport(flags: object): Printer {
  function file({ judgement, result, summary, notes, errors }: Report): string {
    const { file, verdict, problem } = judgement;
    const head = `${printable(file)}: ${verdict}${problem === undefined ? "" : ` (${problem})`}`;
    const foot = asLines([usageSentence(judgement), ...notes].filter(Boolean));
    if (result instanceof Refusal || result.failure === undefined) {
      return asLines([head, summary, ...errors.map((line) => `  | ${line}`)]) + foot;
    }
    const isAbridged = lastRow(result.failure).length > LONGEST_SHOWN;
    const title = isAbridged ? "Replay, with --output jsonl for the whole row" : "Replay";
    const replay = printable(replayCommand("judge", flags, [file]));
    return `${head}\n${failureReport(result)}${foot}${title}:\n  ${replay}\n`;
  }
  return { file, end: () => "" };
}

const MOST_UNRELATED = 10;
// The columns of the verdict, the time and the memory, with the gaps around them.
const FIXED_WIDTH = 35;
const MOST_DETAIL_LINES = 3;

/**
 * A line for each file that fits `width`, and a summary. Unrelated files from folders come last.
 */
export function table(
  files: readonly string[],
  named: readonly string[],
  width: number,
  seed: number,
): Printer {
  const longest = files.reduce((most, file) => Math.max(most, stringWidth(printable(file))), 4);
  const fileWidth = Math.max(Math.min(longest, width - FIXED_WIDTH, 60), 10);
  const layOut = tableWriter([
    { title: "file", align: "left", width: fileWidth },
    { title: "verdict", align: "left", width: "runtime-error".length },
    { title: "time", align: "right", width: 7 },
    { title: "memory", align: "right", width: 7 },
  ]);
  const counts = new Map<Verdict, number>();
  const noted = new Map<string, number>();
  const unrelated: Report[] = [];

  function line(report: Report): string {
    const { file, verdict } = report.judgement;
    counts.set(verdict, (counts.get(verdict) ?? 0) + 1);
    for (const note of report.notes) noted.set(note, (noted.get(note) ?? 0) + 1);
    const cells = layOut([
      [lastPart(printable(file), fileWidth), verdict, ...usageOf(report.judgement)],
    ]);
    const lines = wrap(detailOf(report), width - 4).map((text) => `    ${text}\n`);
    return cells + lines.slice(0, MOST_DETAIL_LINES).join("");
  }

  return {
    file(report) {
      const { result, judgement } = report;
      if (!(result instanceof Unrelated) || named.includes(judgement.file)) return line(report);
      unrelated.push(report);
      return "";
    },
    end() {
      const isFolded = unrelated.length > MOST_UNRELATED;
      const lines = isFolded ? "" : unrelated.map(line).join("");
      const verdicts = [...counts].map(([verdict, count]) => `${count} ${verdict}`);
      if (isFolded) {
        verdicts.push(
          `${unrelated.length} not-run with no sign of this game (--output jsonl lists them)`,
        );
      }
      const summary = `${counted(files.length, "file")}: ${verdicts.join(", ")} (seed ${seed}).`;
      const notes = [...noted].map(([note, count]) => `${counted(count, "file")}: ${note}`);
      const foot = [...notes, summary].flatMap((text) => wrap(text, width));
      return `${lines}\n${asLines(foot)}`;
    },
  };
}

// As Python, Java, JavaScript, Go and C++ name what was thrown.
// Rust's is below the line of its panic.
const EXCEPTION =
  /(?:^(?:Exception in thread \S+ )?|instance of ')((?:[\w$]+\.)*\w*(?:Error|Exception)\b.*|panic: .*|std::\w+)|panicked at .*\n(.*)/m;

// As the linkers of GNU, LLVM and Apple put it.
const MISSING_SYMBOL = /undefined (?:reference to|symbol:) .*|"_\S.*", referenced from/;

// A plain "accepted" needs no detail. A crash starts with its exception, which a cut must not lose.
function detailOf({ judgement, summary, errors }: Report): string {
  if (judgement.verdict === "accepted") return "";
  const exception = EXCEPTION.exec(errors.join("\n"))?.slice(1).find(Boolean);
  const place = placeIn(errors, judgement.file);
  const unlinked = MISSING_SYMBOL.exec(errors.join("\n"))?.[0];
  if (exception === undefined) return [summary, unlinked ?? place ?? errors[0]].join(" ");
  return [`${exception}.`, summary, place].join(" ");
}

// What the errors say of a line of the file, as "Line 3: …". An error goes before a warning.
function placeIn(errors: readonly string[], file: string): string | undefined {
  const places = errors
    .map((line) => line.split(`${printable(file)}:`)[1] ?? "")
    .filter((rest) => /^\d/.test(rest));
  const place = places.find((rest) => /\berror\b/.test(rest)) ?? places.at(0);
  return place?.replace(/^(\d+)(?::\d+)?(?:\)|:$)?/, "Line $1");
}

function lastPart(path: string, width: number): string {
  if (stringWidth(path) <= width) return path;
  const characters = [...path].slice(-width);
  while (stringWidth(characters.join("")) >= width) characters.shift();
  return `…${characters.join("")}`;
}

function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ").filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && stringWidth(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(lastPart(word, width));
  }
  return lines;
}
