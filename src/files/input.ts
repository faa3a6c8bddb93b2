// Bytes as numbered lines, or as text.
import { StringDecoder } from "node:string_decoder";
import { InputError } from "../text/input-error";
import { Char } from "./char";
import type { Reader } from "./reader";

/** The most bytes in a line, or in a record of a CSV file. */
export const LONGEST_LINE = 2 ** 24;

/** Where a line starts in some bytes, and its number. */
export interface Place {
  readonly start: number;
  readonly number: number;
}

/** A line: `bytes` from `start` up to `end`, and then its line break up to `next`. */
export interface Line extends Place {
  readonly bytes: Buffer;
  readonly end: number;
  readonly next: number;
}

/** The text of a line, or of its bytes from `start` up to `end`. */
export function textOf(line: Line, start: number = line.start, end: number = line.end): string {
  return line.bytes.toString("utf8", start, end);
}

/** Reads as many whole lines as it likes from a place on, and returns the place after them. */
export type QuickReader = (bytes: Buffer, from: Place) => Place;

/** A reader that hands over each line. Not `readline`, which would hold a line of any length. */
export function lineReader(
  onLine: (line: Line) => void,
  onEnd: () => void,
  readQuickly?: QuickReader,
): Reader {
  let number = 1;
  // The line that earlier chunks began. It may end in a CR whose LF is yet to come.
  let partial: Buffer[] = [];
  let partialLength = 0;

  function extend(bytes: Buffer): void {
    partial.push(bytes);
    partialLength += bytes.length;
    // Two of the bytes may be the line break.
    if (partialLength <= LONGEST_LINE + 2) return;
    const advice = "For one long row, use --input judge and wrap it.";
    throw new InputError(
      `line ${number}: it is longer than the limit of ${LONGEST_LINE} bytes. ${advice}`,
    );
  }

  function flushPartial(): void {
    const bytes = Buffer.concat(partial);
    [partial, partialLength] = [[], 0];
    let end = bytes.length;
    if (bytes[end - 1] === Char.LineFeed) end--;
    if (bytes[end - 1] === Char.Return) end--;
    if (readQuickly?.(bytes, { start: 0, number }).start !== bytes.length) {
      onLine({ number, bytes, start: 0, end, next: bytes.length });
    }
    number++;
  }

  function read(bytes: Buffer): void {
    function find(char: Char, from: number): number {
      const at = bytes.indexOf(char, from);
      return at < 0 ? bytes.length : at;
    }
    let start = 0;
    if (partial.at(-1)?.at(-1) === Char.Return) {
      if (bytes[0] === Char.LineFeed) extend(bytes.subarray(0, ++start));
      flushPartial();
    }
    let feed = find(Char.LineFeed, start);
    let carriage = find(Char.Return, start);
    for (;;) {
      if (partial.length === 0 && readQuickly !== undefined) {
        ({ start, number } = readQuickly(bytes, { start, number }));
      }
      if (feed < start) feed = find(Char.LineFeed, start);
      if (carriage < start) carriage = find(Char.Return, start);
      const end = Math.min(feed, carriage);
      if (end >= bytes.length || (carriage === end && end === bytes.length - 1)) break;
      const next = feed === end + 1 ? end + 2 : end + 1;
      if (partial.length === 0) {
        onLine({ number: number++, bytes, start, end, next });
      } else {
        extend(bytes.subarray(start, next));
        flushPartial();
      }
      start = next;
    }
    if (start < bytes.length) extend(bytes.subarray(start));
  }

  return {
    read,
    end() {
      if (partial.length > 0) flushPartial();
      onEnd();
    },
  };
}

/** Makes a reader of text into one of bytes. */
export function decoding(reader: Reader<string>): Reader {
  const decoder = new StringDecoder();
  return {
    read: (bytes) => reader.read(decoder.write(bytes)),
    end() {
      reader.read(decoder.end());
      reader.end();
    },
  };
}

/** False if decoding left its mark for bad bytes, or the NULs of UTF-16. */
export function isUtf8(text: string): boolean {
  return !text.includes("\ufffd") && !text.includes("\0");
}

/** Refuses text that was not UTF-8. */
export function checkUtf8(text: string): void {
  if (isUtf8(text)) return;
  throw new InputError('this is not UTF-8 text. Save the file as UTF-8 ("CSV UTF-8" in Excel).');
}
