// Chooses the reader that the flags ask for.
import type { Format } from "../testing/problems";
import { InputError } from "../text/input-error";
import { countedReader } from "./lines/counted";
import type { Games } from "./games";
import { linesReader } from "./lines/reader";
import type { Reader, ReadOptions } from "./reader";
import { decoding } from "./input";

/** The values of --input. */
export const INPUT_FORMATS = ["lines", "json", "judge"] as const;

/** Which format to read. */
export interface FormatChoice {
  readonly input: (typeof INPUT_FORMATS)[number];
  readonly column?: string | undefined;
  /** The format of the problem, if one is named. */
  readonly format?: Format | undefined;
}

/** The reader of a format, or an error for flags that do not go together. */
export async function readerFor(
  games: Games,
  { input, column, format }: FormatChoice,
  options: ReadOptions,
): Promise<Reader> {
  if (column !== undefined && (options.idColumn || input === "judge")) {
    throw new InputError(
      `--column reads whole records, and does not go with ${options.idColumn ? "--id-column" : "--input judge"}.`,
    );
  }
  if (options.idColumn && input !== "lines") {
    throw new InputError("--id-column needs --input lines.");
  }
  if (input === "judge") return countedReader(games, options, format?.mostRows !== undefined);
  if (input === "lines" && column === undefined) return linesReader(games, options);

  // These formats' libraries take as long to load as 50,000 games take to read.
  const [{ csvReader }, { jsonRecordsReader, jsonRowsReader }] = await Promise.all([
    import("./csv/reader"),
    import("./json/readers"),
  ]);
  function json(): Reader {
    if (options.skipLines > 0) throw new InputError("--skip-lines does not apply to JSON.");
    return decoding(
      column === undefined ? jsonRowsReader(games) : jsonRecordsReader(games, options, column),
    );
  }
  if (input === "json" || column === undefined) return json();
  return byFirstCharacters((start) =>
    JSON_START.test(start) ? json() : csvReader(games, options, column),
  );
}

// No header of a CSV file starts like this.
const JSON_START = /^\s*(?:\{|\[\s*[{\]])/;
const TOO_SHORT_TO_TELL = /^[\s[\ufffd]{0,1000}$/;

function byFirstCharacters(choose: (start: string) => Reader): Reader {
  let start = Buffer.alloc(0);
  let reader: Reader | undefined;
  function begin(): Reader {
    reader = choose(start.toString());
    reader.read(start);
    return reader;
  }
  return {
    read(chunk) {
      if (reader !== undefined) return reader.read(chunk);
      start = Buffer.concat([start, chunk]);
      if (!TOO_SHORT_TO_TELL.test(start.toString())) begin();
    },
    end: () => (reader ?? begin()).end(),
  };
}
