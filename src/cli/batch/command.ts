// The `batch` command: read, solve and write, a chunk at a time.
import { createReadStream } from "node:fs";
import { PROBLEMS, type ProblemName } from "../../testing/problems";
import { InputError } from "../../text/input-error";
import { Output } from "../../files/output";
import { type FormatChoice, readerFor } from "../../files/read";
import { Games } from "../../files/games";
import { notify, print, showProgress } from "../terminal";
import { counted } from "../../text/wording";
import { type OutputFormat, type Writer, writerFor } from "../../files/write";

// Large reads are the quickest, but one may hold too many short games to keep at once.
const CHUNK_BYTES = 2 ** 20;
const SLICE_BYTES = 2 ** 16;
const ENOUGH_GAMES = 4096;

interface BatchFlags {
  input?: FormatChoice["input"];
  output?: OutputFormat;
  column?: string;
  problem?: ProblemName;
  skipLines?: number;
  idColumn?: boolean;
}

/** Solves every game in a file. The games before a bad line are still printed. */
export async function runBatch(file: string = "-", flags: BatchFlags): Promise<void> {
  const { format, answer } =
    flags.problem === undefined
      ? { format: undefined, answer: undefined }
      : PROBLEMS[flags.problem];
  const { column, skipLines = 0, idColumn = false } = flags;
  const isCounted = column === undefined && typeof format?.layout === "number";
  const input = flags.input ?? (isCounted ? "judge" : /\.json$/i.test(file) ? "json" : "lines");
  const games = new Games();
  const reader = await readerFor(games, { input, column, format }, { skipLines, idColumn, notify });

  const showsProgress = process.stderr.isTTY && !(file === "-" && process.stdin.isTTY);
  const output = new Output();
  let write: Writer | undefined;
  let solved = 0;
  async function flush(): Promise<void> {
    // Only now is it known what records the input has.
    write ??= writerFor(flags.output ?? answer, idColumn, games);
    write(games.sources, games.solve(), output);
    solved += games.sources.length;
    games.clear();
    await print(output.take());
    if (showsProgress) showProgress(`${counted(solved, "game")} solved`);
  }

  try {
    for await (const chunk of chunksOf(file)) {
      for (let at = 0; at < chunk.length; at += SLICE_BYTES) {
        reader.read(chunk.subarray(at, at + SLICE_BYTES));
        const isLast = at + SLICE_BYTES >= chunk.length;
        if (games.sources.length > (isLast ? 0 : ENOUGH_GAMES)) await flush();
      }
    }
    reader.end();
  } catch (error) {
    if (error instanceof InputError && games.sources.length > 0) await flush();
    throw error;
  }
  if (solved === 0 || games.sources.length > 0) await flush();
  if (solved === 0) notify("the input has no games.");
}

async function* chunksOf(file: string): AsyncIterable<Buffer> {
  try {
    yield* file === "-" ? process.stdin : createReadStream(file, { highWaterMark: CHUNK_BYTES });
  } catch (error) {
    throw new InputError(
      `cannot read ${file === "-" ? "standard input" : file}: ${(error as Error).message}`,
    );
  }
}
