// From bytes to games. The start of the input and the flags decide the format, once.
import { InputError } from "../text/input-error";
import { openCsv } from "./csv/reader";
import { Games } from "./games";
import { Input } from "./input";
import { jsonRowsReader, openJsonRecords } from "./json/readers";
import { countedReader } from "./lines/counted";
import { readOpening } from "./lines/opening";
import { linesReader } from "./lines/reader";
import type { QuickPath } from "./quick-path";
import type { Reader, ReadOptions } from "./reader";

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
  let reader: Reader | undefined;
  let games = new Games();
  const areReady = (): boolean => games.sources.length > 0 && !reader?.isInDoubt?.();
  try {
    reader = await openReader(input, options);
    games = new Games(reader.records);
    for (;;) {
      const isFull = fill(games, reader);
      if (areReady()) {
        yield games;
        games.clear();
      }
      if (!isFull && !(await input.more())) break;
    }
    reader.end(games);
    yield games;
  } catch (error) {
    if (error instanceof InputError && areReady()) yield games;
    throw error;
  } finally {
    await chunks.return?.();
  }
}

// False once the reader needs more of the input.
function fill(games: Games, reader: Reader): boolean {
  while (!games.isFull || reader.isInDoubt?.()) if (!reader.next(games)) return false;
  return true;
}

function checkOptions({ input = "lines", column, idColumn }: ReadOptions): void {
  if (column !== undefined && (idColumn || input === "judge")) {
    const other = idColumn ? "--id-column" : "--input judge";
    throw new InputError(`--column reads whole records, and does not go with ${other}.`);
  }
  if (idColumn && input !== "lines") throw new InputError("--id-column needs --input lines.");
}

async function openReader(input: Input, options: ReadOptions): Promise<Reader> {
  const { column, skipLines = 0 } = options;
  const { bom, isJson } = await input.peek(() => startOf(input));
  if (skipLines === 0 && input.isBinary()) throw notText(input);
  input.at += Buffer.byteLength(bom);
  if (options.input === "json" || (column !== undefined && isJson)) {
    if (skipLines > 0) throw new InputError("--skip-lines does not apply to JSON.");
    return column === undefined ? jsonRowsReader(input) : openJsonRecords(input, options);
  }
  await input.skipToLine(skipLines + 1);
  if (column !== undefined) return openCsv(input, options, skipLines > 0 ? "" : bom);
  const opening = await readOpening(input, options);
  return options.input === "judge"
    ? countedReader(input, options)
    : linesReader(input, options, opening);
}

// How Parquet files, Arrow files and Arrow streams start.
const COLUMNAR_START = /^(?:PAR1|ARROW1|\ufffd{4})/;

function notText(input: Input): InputError {
  const advice = COLUMNAR_START.test(input.text(0, 6))
    ? "A Parquet or Arrow file is solved by a short script: see docs/data.md in this package."
    : "Unpack a compressed file, and export an Excel file as CSV.";
  return new InputError(`the input is not text. ${advice}`);
}

// No header of a CSV file starts like this.
const JSON_START = /^\s*(?:\{|\[\s*[{\]])/;
const TOO_SHORT_TO_TELL = /^[\s[]{0,1000}$/;

function startOf(input: Input): { bom: string; isJson: boolean } | undefined {
  const text = input.text(0, 4096);
  if (!input.isWhole && TOO_SHORT_TO_TELL.test(text)) return undefined;
  return { bom: /^\ufeff+/.exec(text)?.[0] ?? "", isJson: JSON_START.test(text) };
}
