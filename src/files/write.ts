// The output formats of `batch`.
import type { Outcome } from "predict-the-winner";
import type { AnswerKind } from "../testing/types";
import type { Output } from "./output";
import type { Games, Result, Source } from "./games";
import { jsonFields, RESULT_FIELDS, writeCells } from "./columns";
import type { Integer } from "./row/value";
import { tableWriter } from "../text/table";
import { printable } from "../text/wording";

/** The values of --output. */
export const OUTPUT_FORMATS = ["table", "csv", "jsonl", "wins", "margin", "first"] as const;

/** One of them. */
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

/** Writes the next games. */
export type Writer = (
  sources: readonly Source[],
  resultOf: (index: number) => Result,
  output: Output,
) => void;

const ANSWERS: Record<AnswerKind, (outcome: Outcome<Integer>, output: Output) => void> = {
  wins: ({ margin }, output) => output.text(margin >= 0 ? "true" : "false"),
  margin: ({ margin }, output) => output.integer(margin),
  first: ({ first }, output) => output.integer(first),
  totals: ({ first, second }, output) => output.text(`${first} ${second}`),
};

/** The writer of a format. The default is the input's own records if it has any, or else a table. */
export function writerFor(
  chosen: OutputFormat | AnswerKind | undefined,
  withIds: boolean,
  games: Games,
): Writer {
  const format = chosen ?? games.recordFormat ?? "table";
  if (format === games.recordFormat) {
    return each(({ record }, result, output) => record?.(result, output), games.heading);
  }
  if (format === "table") return table(withIds);
  if (format === "csv") return each(csvLine, `${withIds ? "id," : ""}${RESULT_FIELDS.join()}\n`);
  if (format === "jsonl") return each(jsonLine);
  const answer = ANSWERS[format];
  return each((_, result, output) => {
    if (result !== undefined) answer(result, output);
    output.text("\n");
  });
}

function each(
  write: (source: Source, result: Result, output: Output) => void,
  heading: string = "",
): Writer {
  return (sources, resultOf, output) => {
    output.text(heading);
    heading = "";
    for (let k = 0; k < sources.length; k++) write(sources[k], resultOf(k), output);
  };
}

const cellsOf = (result: Result): string[] =>
  RESULT_FIELDS.map((field) => `${result?.[field] ?? ""}`);

function table(withIds: boolean): Writer {
  const write = tableWriter([
    withIds ? { title: "id", align: "left" } : { title: "game", align: "right" },
    ...RESULT_FIELDS.map(
      (title) => ({ title, align: title === "winner" ? "left" : "right" }) as const,
    ),
  ]);
  let games = 0;
  return (sources, resultOf, output) =>
    output.text(
      write(
        sources.map(({ id }, k) => [
          id === undefined ? `${++games}` : printable(id),
          ...cellsOf(resultOf(k)),
        ]),
      ),
    );
}

function csvLine({ id }: Source, result: Result, output: Output): void {
  if (id !== undefined) output.text(`${csvText(id)},`);
  writeCells(result, ",", output);
  output.text("\n");
}

// A spreadsheet shows these as they are:
// nothing, a plain count, or words that are no date or truth value.
const SHOWN_AS_IS =
  /^(?:$|0$|[1-9]\d{0,10}$|(?!(?:true|false)$|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/. ]?\d)\p{L})/iu;

// The apostrophe stops a spreadsheet from running =A1 as a formula or reading 007 as 7.
function csvText(id: string): string {
  const text = SHOWN_AS_IS.test(id.replace(/^ +(?=\p{L})/u, "")) ? id : `'${id}`;
  return /[",;\s]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function jsonLine({ id }: Source, result: Result, output: Output): void {
  output.text(
    `{${id === undefined ? "" : `"id":${JSON.stringify(id)},`}${jsonFields(result, RESULT_FIELDS)}}\n`,
  );
}
