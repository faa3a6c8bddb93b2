// The output formats of `batch`.
import type { Outcome } from "predict-the-winner";
import { ANSWER_KINDS, type AnswerKind, ANSWERS } from "../testing/answers";
import { type Column, tableWriter } from "../text/table";
import { printable } from "../text/wording";
import { Char } from "./char";
import type { CsvRecords, Games, RawRecord, RecordFormat, Source } from "./games";
import type { Output } from "./output";
import type { Notify } from "./reader";
import type { Integer } from "./row/value";
import type { Results } from "./solve";

type Result = Outcome<Integer> | undefined;

/** What every game gets in a table, in CSV and in JSON. */
const FIELDS: readonly (Column & { of(outcome: Outcome<Integer>): Integer | string })[] = [
  { title: "winner", align: "left", of: ({ winner }) => winner },
  { title: "margin", align: "right", of: ({ margin }) => margin },
  { title: "first", align: "right", of: ({ first }) => first },
  { title: "second", align: "right", of: ({ second }) => second },
];
const TITLES = FIELDS.map(({ title }) => title);

/** What a writer is made for. */
interface Context {
  readonly output: Output;
  readonly records: RecordFormat | undefined;
  readonly withIds: boolean;
  readonly notify: Notify;
}

/** Writes the next games. */
export type Writer = (games: Games, results: Results) => void;

type Maker = (context: Context) => Writer;

/** Makes the writer of each format. One that has a heading writes it at once. */
export const WRITERS = {
  table,
  csv: (context) =>
    context.records?.format === "csv" ? csvRecords(context, context.records) : csvLines(context),
  jsonl: jsonLines,
  move:
    ({ output }) =>
    (_, results) => {
      for (const side of results.moves()) output.text(`${side ?? ""}\n`);
    },
  ...(Object.fromEntries(ANSWER_KINDS.map((kind) => [kind, bare(kind)])) as Record<
    AnswerKind,
    Maker
  >),
} satisfies Record<string, Maker>;

/** The name of an output format. */
export type OutputFormat = keyof typeof WRITERS;

/** The values of --output. Only a problem asks for both totals. */
export const OUTPUT_FORMATS: string[] = Object.keys(WRITERS).filter((name) => name !== "totals");

function each(write: (source: Source, result: Result) => void): Writer {
  return ({ sources }, results) => {
    for (let k = 0; k < sources.length; k++) write(sources[k], results.outcome(k));
  };
}

function bare(kind: AnswerKind): Maker {
  const { of } = ANSWERS[kind];
  return ({ output }) =>
    each((_, result) => {
      const answer = result === undefined ? "" : of(result);
      output.value(typeof answer === "number" ? answer : String(answer).replace(",", " "));
      output.byte(Char.LineFeed);
    });
}

function table({ output, withIds }: Context): Writer {
  const first: Column = withIds
    ? { title: "id", align: "left" }
    : { title: "game", align: "right" };
  const layOut = tableWriter([first, ...FIELDS]);
  let count = 0;
  return ({ sources }, results) => {
    const rows = sources.map(({ id }, k) => {
      const result = results.outcome(k);
      const cells = FIELDS.map(({ of }) => (result === undefined ? "" : String(of(result))));
      return [id === undefined ? String(++count) : printable(id), ...cells];
    });
    output.text(layOut(rows));
  };
}

function csvLines({ output, withIds }: Context): Writer {
  output.text(`${withIds ? "id," : ""}${TITLES.join()}\n`);
  return each(({ id }, result) => {
    if (id !== undefined) output.text(`${spreadsheetText(id)},`);
    writeCells(result, Char.Comma, output);
    output.byte(Char.LineFeed);
  });
}

function csvRecords({ output, notify }: Context, records: CsvRecords): Writer {
  const { header, names, delimiter, lineBreak } = records;
  output.text([header, ...freeNames(TITLES, names, notify)].join(delimiter) + lineBreak);
  const mark = delimiter.charCodeAt(0);
  return each(({ record }, result) => {
    const { bytes, start, end } = record as RawRecord;
    output.copy(bytes, start, end);
    output.byte(mark);
    writeCells(result, mark, output);
    output.text(lineBreak);
  });
}

function writeCells(result: Result, delimiter: number, output: Output): void {
  for (let k = 0; k < FIELDS.length; k++) {
    if (k > 0) output.byte(delimiter);
    if (result !== undefined) output.value(FIELDS[k].of(result));
  }
}

// A spreadsheet shows these as they are:
// nothing, a plain count, or words that are no date or truth value.
const SHOWN_AS_IS =
  /^(?:$|0$|[1-9]\d{0,10}$|(?!(?:true|false)$|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/. ]?\d)\p{L})/iu;

// The apostrophe stops a spreadsheet from running =A1 as a formula or reading 007 as 7.
function spreadsheetText(id: string): string {
  const text = SHOWN_AS_IS.test(id.replace(/^ +(?=\p{L})/u, "")) ? id : `'${id}`;
  return /[",;\s]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

// By hand, because JSON.stringify refuses bigints.
function jsonLines({ output, records, notify }: Context): Writer {
  let titles = TITLES;
  let lastNames: readonly string[] = [];
  return each(({ id, record }, result) => {
    if (record !== undefined && records?.format === "jsonl") {
      if (record.names !== lastNames) titles = freeNames(titles, record.names, notify);
      lastNames = record.names;
      openRecord(record, output);
    } else output.text(id === undefined ? "{" : `{"id":${JSON.stringify(id)},`);

    for (let k = 0; k < FIELDS.length; k++) {
      const value = result === undefined ? undefined : FIELDS[k].of(result);
      output.text(k === 0 ? '"' : ',"');
      output.text(titles[k]);
      output.text('":');
      output.value(typeof value === "string" ? `"${value}"` : (value ?? "null"));
    }
    output.text("}\n");
  });
}

// Writes a JSON record on one line, and leaves it open for more fields.
function openRecord({ bytes, start, end, names, isWrapped }: RawRecord, output: Output): void {
  let last = end - 1;
  while (bytes[last - 1] <= Char.Space) last--;
  if (isWrapped) {
    const lines = bytes.toString("utf8", start, last).split(/[\r\n]/);
    output.text(lines.map((line) => line.trim()).join(""));
  } else output.copy(bytes, start, last);
  if (names.length > 0) output.text(",");
}

// Titles for the result fields that are not among a record's names: margin, or else margin_2, and so on.
function freeNames(titles: string[], names: readonly string[], notify: Notify): string[] {
  const taken = new Set(names);
  return titles.map((title, k) => {
    let free = title;
    for (let suffix = 2; taken.has(free); suffix++) free = `${TITLES[k]}_${suffix}`;
    if (free !== title) notify(`the input has a field "${title}", so ours is called "${free}".`);
    return free;
  });
}
