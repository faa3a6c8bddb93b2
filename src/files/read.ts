// From bytes to games. The start of the input and the flags decide the format, once.
import { InputError } from "../text/input-error";
import { openCsv } from "./csv/reader";
import { Games } from "./games";
import { Input } from "./input";
import { JsonRowsReader, openJsonRecords } from "./json/readers";
import { CountedReader } from "./lines/counted";
import { LinesReader } from "./lines/reader";
import type { QuickPath } from "./quick-path";
import type { Reader, ReadOptions } from "./reader";

/** What the start of the input shows. */
interface Start {
  readonly bom: string;
  readonly isJson: boolean;
}

interface FileFormat {
  fits(options: ReadOptions, start: Start): boolean;
  open(input: Input, options: ReadOptions, start: Start): Reader | Promise<Reader>;
  /** Whether it has no lines that --skip-lines could skip. */
  readonly isJson?: true;
}

/** The first format that fits reads the input. */
const FORMATS: readonly FileFormat[] = [
  {
    fits: ({ input }) => input === "judge",
    open: (input, options) => new CountedReader(input, options),
  },
  {
    fits: ({ input, column }, { isJson }) => column !== undefined && (input === "json" || isJson),
    open: openJsonRecords,
    isJson: true,
  },
  {
    fits: ({ column }) => column !== undefined,
    open: (input, options, { bom }) => openCsv(input, options, options.skipLines > 0 ? "" : bom),
  },
  {
    fits: ({ input }) => input === "json",
    open: (input) => new JsonRowsReader(input),
    isJson: true,
  },
  { fits: () => true, open: (input, options) => new LinesReader(input, options) },
];

/**
 * Yields the games of an input, some at a time, and at least once. They last until the next are
 * asked for. The games above a bad line are yielded before its error is thrown.
 */
export async function* readGames(
  chunks: AsyncIterableIterator<Uint8Array>,
  options: ReadOptions,
  quick?: QuickPath,
): AsyncIterable<Games> {
  checkOptions(options);
  const input = new Input(chunks, quick);
  let games: Games | undefined;
  try {
    const reader = await openReader(input, options);
    games = new Games(reader.records);
    for (;;) {
      const isFull = fill(games, reader);
      if (games.sources.length > 0) {
        yield games;
        games.clear();
      }
      if (!isFull && !(await input.more())) break;
    }
    reader.end(games);
    yield games;
  } catch (error) {
    if (error instanceof InputError && games?.sources.length) yield games;
    throw error;
  } finally {
    await chunks.return?.();
  }
}

// False once the reader needs more of the input.
function fill(games: Games, reader: Reader): boolean {
  while (!games.isFull) if (!reader.next(games)) return false;
  return true;
}

function checkOptions({ input, column, idColumn }: ReadOptions): void {
  if (column !== undefined && (idColumn || input === "judge")) {
    const other = idColumn ? "--id-column" : "--input judge";
    throw new InputError(`--column reads whole records, and does not go with ${other}.`);
  }
  if (idColumn && input !== "lines") throw new InputError("--id-column needs --input lines.");
}

async function openReader(input: Input, options: ReadOptions): Promise<Reader> {
  const start = await input.peek(() => startOf(input));
  if (options.skipLines === 0 && input.isBinary()) {
    throw new InputError(
      "the input is not text. Unpack a compressed file, and export a Parquet or Excel file as CSV.",
    );
  }
  input.at += Buffer.byteLength(start.bom);
  const format = FORMATS.find(({ fits }) => fits(options, start)) as FileFormat;
  if (format.isJson && options.skipLines > 0) {
    throw new InputError("--skip-lines does not apply to JSON.");
  }
  await input.skipToLine(options.skipLines + 1);
  return format.open(input, options, start);
}

// No header of a CSV file starts like this.
const JSON_START = /^\s*(?:\{|\[\s*[{\]])/;
const TOO_SHORT_TO_TELL = /^[\s[]{0,1000}$/;

function startOf(input: Input): Start | undefined {
  const text = input.text(0, 4096);
  if (!input.isWhole && TOO_SHORT_TO_TELL.test(text)) return undefined;
  return { bom: /^\ufeff+/.exec(text)?.[0] ?? "", isJson: JSON_START.test(text) };
}
