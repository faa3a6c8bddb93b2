// Everything that goes to the terminal: results, notices and the progress line.
import { existsSync, fstatSync, statSync, writeFileSync } from "node:fs";
import { InputError } from "../text/input-error";
import { printable } from "../text/wording";

const STDIN = 0;
const STDOUT = 1;

const isOutputFile = fstatSync(STDOUT).isFile();
let progressShown = false;
let progressTime = -Infinity;

/**
 * Shows a line of progress in place of the last, on a terminal only.
 * Unless it `isNews`, it is dropped within a tenth of a second of the last.
 */
export function showProgress(text: string, isNews: boolean = false): void {
  if (!process.stderr.isTTY || (!isNews && performance.now() - progressTime < 100)) return;
  process.stderr.write(`\r\x1b[K${text}`);
  progressShown = true;
  progressTime = performance.now();
}

/** Removes the line of progress. */
function clearProgress(): void {
  if (progressShown) process.stderr.write("\r\x1b[K");
  progressShown = false;
}

process.on("exit", clearProgress);
// A notice that cannot be written must cost no output.
process.stderr.on("error", () => {});

/** Writes a notice or an error to standard error. */
export function notify(message: string): void {
  clearProgress();
  process.stderr.write(`predict-the-winner: ${printable(message)}\n`);
}

/** Writes to standard output, and waits until that is done with the text. */
export async function print(text: string | Uint8Array): Promise<void> {
  if (process.stdout.isTTY) clearProgress();
  // To a file, process.stdout takes a short write for a whole one.
  if (!isOutputFile) {
    return new Promise((resolve) => process.stdout.write(text, () => resolve()));
  }
  try {
    writeFileSync(STDOUT, text);
  } catch (error) {
    process.stdout.emit("error", error);
  }
}

/** Refuses to add output to a file that the command reads. "-" is standard input. */
export function refuseOutputOnto(paths: readonly string[]): void {
  if (!isOutputFile) return;
  const output = fstatSync(STDOUT, { bigint: true });
  for (const path of paths.filter((path) => path === "-" || existsSync(path))) {
    const options = { bigint: true } as const;
    const { dev, ino } = path === "-" ? fstatSync(STDIN, options) : statSync(path, options);
    if (dev !== output.dev || ino !== output.ino) continue;
    const name = path === "-" ? "standard input" : path;
    throw new InputError(`${name} and the output are the same file. Write to another.`);
  }
}
