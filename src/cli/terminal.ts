// Everything that goes to the terminal: results, notices and the progress line.
import { printable } from "../text/wording";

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
export function print(text: string | Uint8Array): Promise<void> {
  if (process.stdout.isTTY) clearProgress();
  return new Promise((resolve) => process.stdout.write(text, () => resolve()));
}
