// The output formats of `batch`.
import { type Column, tableWriter } from "../text/table";
import { printable } from "../text/wording";
import { Char } from "./char";
import { BARE_FIELDS, type Field, FIELDS } from "./fields";
import type { CsvRecords, Games, RawRecord, RecordFormat, Source } from "./games";
import type { Output } from "./output";
import type { Notify } from "./reader";
import type { Results } from "./solve";
import { Template, wordFor } from "./template";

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
  jsonl: (context) => (context.records?.format === "jsonl" ? jsonRecords : jsonLines)(context),
  ...(Object.fromEntries(
    Object.entries(BARE_FIELDS).map(([name, fields]) => [name, bare(fields)]),
  ) as Record<keyof typeof BARE_FIELDS, Maker>),
} satisfies Record<string, Maker>;

/** The name of an output format. */
export type OutputFormat = keyof typeof WRITERS;

/** The values of --output. Only a problem asks for both totals. */
export const OUTPUT_FORMATS: string[] = Object.keys(WRITERS).filter((name) => name !== "totals");

// A line for each game. `open` writes what it starts with, and returns the template of the rest.
function lines(
  output: Output,
  fields: readonly Field[],
  open: (source: Source) => Template,
): Writer {
  return ({ sources }, results) => {
    output.setColumns(fields.map(({ of }) => of(results)));
    for (let game = 0; game < sources.length; game++) {
      const template = open(sources[game]);
      if (sources[game].isMissing) output.text(template.blank);
      else output.results(template, game);
    }
  };
}

function bare(fields: readonly Field[]): Maker {
  const marks = fields.map((_, k) => (k > 0 ? " " : ""));
  const template = new Template(fields, { marks, lineEnd: "\n", blank: "\n" });
  return ({ output }) => lines(output, fields, () => template);
}

function table({ output, withIds }: Context): Writer {
  const layOut = tableWriter([
    withIds ? { title: "id", align: "left" } : { title: "game", align: "right" },
    ...FIELDS.map(({ title, words }): Column => ({ title, align: words ? "left" : "right" })),
  ]);
  let count = 0;
  return ({ sources }, results) => {
    const rows = sources.map(({ id }) => [id === undefined ? String(++count) : printable(id)]);
    for (const { of, words } of FIELDS) {
      const column = of(results);
      sources.forEach(({ isMissing }, k) => {
        rows[k].push(isMissing ? "" : (words?.[wordFor(column[k])] ?? String(column[k])));
      });
    }
    output.text(layOut(rows));
  };
}

function csvLines({ output, withIds }: Context): Writer {
  output.text(`${withIds ? "id," : ""}${TITLES.join()}\n`);
  const marks = FIELDS.map((_, k) => (k > 0 || withIds ? "," : ""));
  const template = new Template(FIELDS, { marks, lineEnd: "\n" });
  return lines(output, FIELDS, ({ id }) => {
    if (id !== undefined) output.text(spreadsheetText(id));
    return template;
  });
}

function csvRecords({ output, notify }: Context, records: CsvRecords): Writer {
  const { header, names, delimiter, lineBreak } = records;
  output.text([header, ...freeNames(TITLES, names, notify)].join(delimiter) + lineBreak);
  const template = new Template(FIELDS, { marks: FIELDS.map(() => delimiter), lineEnd: lineBreak });
  return lines(output, FIELDS, ({ record }) => {
    const { bytes, start, end } = record as RawRecord;
    output.copy(bytes, start, end);
    return template;
  });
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

function jsonLines({ output, withIds }: Context): Writer {
  const template = jsonTemplate(TITLES, withIds ? "," : "{");
  return lines(output, FIELDS, ({ id }) => {
    if (id !== undefined) output.text(`{"id":${JSON.stringify(id)}`);
    return template;
  });
}

function jsonRecords({ output, notify }: Context): Writer {
  let titles = TITLES;
  let template = jsonTemplate(titles, ",");
  let ofEmpty = jsonTemplate(titles, "{");
  let lastNames: readonly string[] = [];
  return lines(output, FIELDS, (source) => {
    const record = source.record as RawRecord;
    if (record.names.length === 0) return ofEmpty;
    if (record.names !== lastNames && titles.some((title) => record.names.includes(title))) {
      titles = freeNames(titles, record.names, notify);
      template = jsonTemplate(titles, ",");
      ofEmpty = jsonTemplate(titles, "{");
    }
    lastNames = record.names;
    openRecord(record, output);
    return template;
  });
}

function jsonTemplate(titles: readonly string[], opening: string): Template {
  const marks = titles.map((title, k) => `${k > 0 ? "," : opening}"${title}":`);
  const blank = `${marks.join("null")}null}\n`;
  return new Template(FIELDS, { marks, lineEnd: "}\n", quote: '"', blank });
}

// Writes a JSON record on one line, without its closing brace.
function openRecord({ bytes, start, end, isWrapped }: RawRecord, output: Output): void {
  let last = end - 1;
  while (bytes[last - 1] <= Char.Space) last--;
  if (!isWrapped) return output.copy(bytes, start, last);
  const pieces = bytes.toString("utf8", start, last).split(/[\r\n]/);
  output.text(pieces.map((piece) => piece.trim()).join(""));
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
