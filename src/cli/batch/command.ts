// The `batch` command: read, solve and write, some games at a time.
import { closeSync, openSync, readSync } from "node:fs";
import { fieldsOf } from "../../files/fields";
import { Output } from "../../files/output";
import { openQuickPath } from "../../files/quick-path";
import { readGames } from "../../files/read";
import type { ReadOptions } from "../../files/reader";
import { Results } from "../../files/solve";
import { type OutputFormat, type Writer, WRITERS } from "../../files/write";
import { PROBLEMS, type ProblemName } from "../../testing/problems";
import { InputError } from "../../text/input-error";
import { counted } from "../../text/wording";
import { notify, refuseOutputOnto, showProgress } from "../terminal";
import { printerFor } from "./printer";

// Small enough to stay in the processor's cache.
const CHUNK_BYTES = 2 ** 17;
// Larger, so that the first games show how wide the columns of a table must be.
const FIRST_CHUNK_BYTES = 2 ** 20;
// A large buffer starts 16 bytes into a page. AMD's Zen 3 reads six times slower to bytes 1 to 31.
const SKIPPED_BYTES = 64;

interface BatchFlags extends Partial<Omit<ReadOptions, "format" | "isTyped" | "notify">> {
  output?: OutputFormat;
  problem?: ProblemName;
  moves?: boolean;
}

/** Solves every game in a file. The games before a bad line are still printed. */
export async function runBatch(file: string = "-", flags: BatchFlags): Promise<void> {
  const problem = flags.problem && PROBLEMS[flags.problem];
  const { column, skipLines, idColumn = false, moves = false } = flags;
  const isCounted = column === undefined && typeof problem?.format.layout === "number";
  const named = /\.json$/i.test(file) ? "json" : problem && "lines";
  const input = flags.input ?? (isCounted ? "judge" : named);
  const isTyped = file === "-" && process.stdin.isTTY === true;
  const options = { input, column, format: problem?.format, skipLines, idColumn, isTyped, notify };
  refuseOutputOnto([file]);

  const showsProgress = process.stderr.isTTY && !isTyped;
  const output = new Output();
  const fields = fieldsOf(moves);
  const printer = printerFor(file);
  let write: Writer | undefined;
  let solved = 0;
  try {
    for await (const games of readGames(chunksOf(file), options, openQuickPath())) {
      const { records } = games;
      const format = flags.output ?? problem?.answer ?? records?.format ?? "table";
      write ??= WRITERS[format]({ output, fields, records, withIds: idColumn, notify });
      write(games, new Results(games));
      await printer.print(output.written());
      output.size = 0;
      solved += games.sources.length;
      if (showsProgress) showProgress(`${counted(solved, "game")} solved`);
    }
  } finally {
    await printer.flush();
    write?.finish?.();
  }
  if (solved === 0) notify("the input has no games.");
}

async function* chunksOf(file: string): AsyncIterableIterator<Buffer> {
  try {
    yield* file === "-" ? process.stdin : fileChunks(file);
  } catch (error) {
    const name = file === "-" ? "standard input" : file;
    throw new InputError(`cannot read ${name}: ${(error as Error).message}`);
  }
}

// Through one buffer. A stream makes a new one for each chunk, and collecting them is slow.
function* fileChunks(file: string): Iterable<Buffer> {
  const descriptor = openSync(file, "r");
  let buffer = Buffer.allocUnsafe(SKIPPED_BYTES + FIRST_CHUNK_BYTES).subarray(SKIPPED_BYTES);
  try {
    for (let size; (size = readSync(descriptor, buffer)) > 0;) {
      yield buffer.subarray(0, size);
      buffer = buffer.subarray(0, CHUNK_BYTES);
    }
  } finally {
    closeSync(descriptor);
  }
}
