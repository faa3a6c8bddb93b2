// The output formats of `batch`.
import { wordFor } from "../sign-words";
import { type Heading, tableWriter } from "../text/table";
import { counted, printable } from "../text/wording";
import { Char } from "./char";
import { BARE_FIELDS, type Field } from "./fields";
import type { CsvRecords, Games, RawRecord, RecordFormat, Source } from "./games";
import { type Output, type Snippet, snippetOf } from "./output";
import type { Notify } from "./reader";
import type { Results } from "./solve";
import { wouldChange } from "./spreadsheet";

const titlesOf = (fields: readonly Field[]): string[] => fields.map(({ title }) => title);

/** What a writer is made for. */
interface Context {
  readonly output: Output;
  readonly fields: readonly Field[];
  readonly records: RecordFormat | undefined;
  readonly withIds: boolean;
  readonly notify: Notify;
}

/** Writes the next games. */
export interface Writer {
  (games: Games, results: Results): void;
  /** Gives any notice about all the games that were written. */
  finish?(): void;
}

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

/** What stands before each of a game's fields, and after the last. */
type Spelling = readonly Snippet[];

function spelled(fields: readonly Field[], first: string, between: string, last: string): Spelling {
  return [...fields.map((_, k) => (k === 0 ? first : between)), last].map(snippetOf);
}

// A line for each game. `open` writes what it starts with, and returns the spelling of the rest.
function lines(
  { output, fields }: Context,
  open: (source: Source) => Spelling,
  isJson: boolean = false,
): Writer {
  const wordOf = (word: string): Snippet => snippetOf(isJson ? JSON.stringify(word || null) : word);
  const words = fields.map((field) => field.words?.map(wordOf));
  const none = wordOf("");
  return ({ sources }, results) => {
    const columns = fields.map(({ of }) => of(results));
    for (let game = 0; game < sources.length; game++) {
      const spelling = open(sources[game]);
      const { isMissing } = sources[game];
      for (let k = 0; k < columns.length; k++) {
        output.snippet(spelling[k]);
        const value = columns[k][game];
        const word = isMissing ? none : words[k]?.[wordFor(value)];
        if (word === undefined) output.integer(value);
        else output.snippet(word);
      }
      output.snippet(spelling[columns.length]);
    }
  };
}

function bare(fields: readonly Field[]): Maker {
  const [spelling, blank] = [" ", ""].map((between) => spelled(fields, "", between, "\n"));
  return (context) =>
    lines({ ...context, fields }, ({ isMissing }) => (isMissing ? blank : spelling));
}

function table({ output, fields, withIds }: Context): Writer {
  const layOut = tableWriter([
    withIds ? { title: "id", align: "left" } : { title: "game", align: "right" },
    ...fields.map(({ title, words }): Heading => ({ title, align: words ? "left" : "right" })),
  ]);
  let count = 0;
  return ({ sources }, results) => {
    const rows = sources.map(({ id }) => [id === undefined ? String(++count) : printable(id)]);
    for (const { of, words } of fields) {
      const column = of(results);
      sources.forEach(({ isMissing }, k) => {
        rows[k].push(isMissing ? "" : (words?.[wordFor(column[k])] ?? String(column[k])));
      });
    }
    output.text(layOut(rows));
  };
}

function csvLines(context: Context): Writer {
  const { output, fields, withIds, notify } = context;
  output.text(`${withIds ? "id," : ""}${titlesOf(fields).join()}\n`);
  const spelling = spelled(fields, withIds ? "," : "", ",", "\n");
  let guarded = 0;
  const write = lines(context, ({ id }) => {
    if (id === undefined) return spelling;
    // The apostrophe stops a spreadsheet from running =A1 as a formula or reading 007 as 7.
    const isGuarded = wouldChange(id);
    if (isGuarded) guarded++;
    output.text(csvCell(isGuarded ? `'${id}` : id));
    return spelling;
  });
  write.finish = () => {
    if (guarded === 0) return;
    const cause = `${counted(guarded, "id")} got a leading apostrophe, to stay text in a spreadsheet.`;
    notify(`${cause} To keep ids as they are, write JSON Lines with --output jsonl.`);
  };
  return write;
}

function csvRecords(context: Context, { header, names, delimiter, lineBreak }: CsvRecords): Writer {
  const { output, fields, notify } = context;
  output.text([header, ...freeNames(titlesOf(fields), names, notify)].join(delimiter) + lineBreak);
  const spelling = spelled(fields, delimiter, delimiter, lineBreak);
  return lines(context, (record) => {
    const { bytes, start, end } = record as RawRecord;
    output.copy(bytes, start, end);
    return spelling;
  });
}

function csvCell(text: string): string {
  return /[",;\s]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function jsonLines(context: Context): Writer {
  const spelling = jsonSpelling(titlesOf(context.fields), context.withIds ? "," : "{");
  function open({ id }: Source): Spelling {
    if (id !== undefined) context.output.text(`{"id":${JSON.stringify(id)}`);
    return spelling;
  }
  return lines(context, open, true);
}

function jsonRecords(context: Context): Writer {
  let titles = titlesOf(context.fields);
  let spelling = jsonSpelling(titles, ",");
  let lastNames: readonly string[] = [];
  function open(source: Source): Spelling {
    const record = source as Required<RawRecord>;
    if (record.names.length === 0) return jsonSpelling(titles, "{");
    if (record.names !== lastNames && titles.some((title) => record.names.includes(title))) {
      titles = freeNames(titles, record.names, context.notify);
      spelling = jsonSpelling(titles, ",");
    }
    lastNames = record.names;
    openRecord(record, context.output);
    return spelling;
  }
  return lines(context, open, true);
}

function jsonSpelling(titles: readonly string[], opening: string): Spelling {
  const marks = titles.map((title, k) => `${k > 0 ? "," : opening}"${title}":`);
  return [...marks, "}\n"].map(snippetOf);
}

// Writes a JSON record on one line, without its closing brace.
function openRecord({ bytes, start, end, isWrapped }: RawRecord, output: Output): void {
  let last = end - 1;
  while (bytes[last - 1] <= Char.Space) last--;
  if (!isWrapped) return output.copy(bytes, start, last);
  const pieces = bytes.toString("utf8", start, last).split(/[\r\n]/);
  output.text(pieces.map((piece) => piece.trim()).join(""));
}

// Titles for the result fields that are not among a record's names: margin, or else margin_2,
// and so on.
function freeNames(titles: string[], names: readonly string[], notify: Notify): string[] {
  const taken = new Set(names);
  return titles.map((title) => {
    let free = title;
    for (let suffix = 2; taken.has(free); suffix++) free = `${title.split("_")[0]}_${suffix}`;
    if (free !== title) notify(`the input has a field "${title}", so ours is called "${free}".`);
    return free;
  });
}
