// Text as numbered lines.
import { InputError } from "../input-error";

/** The most characters in a line. */
const LONGEST_LINE = 2 ** 24;

/** Some consecutive lines, and the number of the first. */
export interface Lines {
  readonly first: number;
  readonly lines: string[];
}

/**
 * Yields the lines that each chunk completes.
 * Not `readline`, which would hold a line of any length.
 */
export async function* splitLines(text: AsyncIterable<string>): AsyncIterable<Lines> {
  let first = 1;
  let partial = "";
  let afterReturn = false;
  for await (const chunk of text) {
    // A chunk may end between the two halves of a CRLF.
    const lines = chunk.slice(afterReturn && chunk.startsWith("\n") ? 1 : 0).split(/\r\n|\r|\n/);
    afterReturn = chunk.endsWith("\r");
    lines[0] = partial + lines[0];
    if (lines[0].length > LONGEST_LINE) {
      const advice = "For one long row, use --input judge and wrap it.";
      throw new InputError(
        `line ${first}: it is longer than the limit of ${LONGEST_LINE} characters. ${advice}`,
      );
    }
    partial = lines.pop() as string;
    yield { first, lines };
    first += lines.length;
  }
  yield { first, lines: [partial] };
}

/** False if decoding left its mark for bad bytes, or the NULs of UTF-16. */
export function isUtf8(line: string): boolean {
  return !line.includes("\ufffd") && !line.includes("\0");
}

/** Refuses a line that was not UTF-8. */
export function checkUtf8(line: string): void {
  if (isUtf8(line)) return;
  throw new InputError('this is not UTF-8 text. Save the file as UTF-8 ("CSV UTF-8" in Excel).');
}
