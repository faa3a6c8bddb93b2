// Everything that goes to the terminal: results, notices and the progress line.
import { type BigIntStats, existsSync, fstatSync, statSync, write, writeFileSync } from "node:fs";
import { isatty } from "node:tty";
import { promisify } from "node:util";
import { InputError } from "../text/input-error";
import { printable } from "../text/wording";

const STDIN = 0;
const STDOUT = 1;
const STDERR = 2;
const EXACT = { bigint: true } as const;

const output = fstatSync(STDOUT, EXACT);
const isOutput = ({ dev, ino }: BigIntStats): boolean => dev === output.dev && ino === output.ino;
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
  if (!output.isFile()) {
    return new Promise((resolve) => {
      process.stdout.write(text, (error) => (error ? stopPrinting(error) : resolve()));
    });
  }
  try {
    writeFileSync(STDOUT, text);
  } catch (error) {
    stopPrinting(error as Error);
  }
}

/** Like `print`, but another thread does the writing. */
export async function printInBackground(bytes: Uint8Array): Promise<void> {
  let at = 0;
  try {
    while (at < bytes.length) at += (await promisify(write)(STDOUT, bytes, at)).bytesWritten;
  } catch (error) {
    // A pipe stops blocking once any process.stdout is opened on it, and only that can wait for it.
    if ((error as NodeJS.ErrnoException).code === "EAGAIN") return print(bytes.subarray(at));
    stopPrinting(error as Error);
  }
}

/** Whether the output goes to a terminal or where the notices go, so that their order shows. */
export function isOutputAmongNotices(): boolean {
  return isatty(STDOUT) || isOutput(fstatSync(STDERR, EXACT));
}

function stopPrinting(error: NodeJS.ErrnoException): never {
  // A reader such as `head` may close the pipe once it has seen enough.
  if (error.code === "EPIPE") process.exit();
  notify(`cannot write the output: ${error.message}`);
  process.exit(2);
}

/** Refuses to add output to a file that the command reads. "-" is standard input. */
export function refuseOutputOnto(paths: readonly string[]): void {
  if (!output.isFile()) return;
  for (const path of paths.filter((path) => path === "-" || existsSync(path))) {
    if (!isOutput(path === "-" ? fstatSync(STDIN, EXACT) : statSync(path, EXACT))) continue;
    const name = path === "-" ? "standard input" : path;
    throw new InputError(`${name} and the output are the same file. Write to another.`);
  }
}
