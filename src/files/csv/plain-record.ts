// The quick path for a CSV record on one line. Whatever it takes, csv-format.ts would read the same.
import { Char } from "../char";
import type { CsvHeader } from "./dialect";
import type { PlainRows } from "../plain-rows";
import { isUtf8, type Line, textOf } from "../input";

/** Adds the values of a record that has all its cells and a plain game, or else declines. */
export function readPlainRecord(
  line: Line,
  { delimiter, names, isSpan, first, last }: CsvHeader,
  plain: PlainRows,
): boolean {
  const { bytes, end } = line;
  const mark = delimiter.charCodeAt(0);
  let from = 0;
  let to = 0;
  let isAscii = true;
  let cell = 0;
  for (let at = line.start; at <= end; at++, cell++) {
    const isQuoted = bytes[at] === Char.Quote;
    if (cell === first) from = isQuoted && !isSpan ? at + 1 : at;
    const stop = isQuoted ? Char.Quote : mark;
    if (isQuoted) at++;
    if (cell >= first && cell <= last && isQuoted) {
      // The game's own bytes are checked as they are read.
      at = bytes.indexOf(stop, at);
      if (at < 0) return false;
    } else {
      for (; at < end && bytes[at] !== stop; at++) {
        isAscii &&= bytes[at] > 0 && bytes[at] < Char.FirstBeyondAscii;
      }
    }
    if (cell === last) to = at;
    // A doubled quote, or a cell that goes on to the next line.
    if (isQuoted && (at++ >= end || (at < end && bytes[at] !== mark))) return false;
  }
  if (cell !== names.length || !(isAscii || isUtf8(textOf(line)))) return false;

  // In a span, only the delimiter stands between values, and no cell is a list.
  if (isSpan && bytes[from] === Char.OpenBracket) return false;
  if (isSpan) plain.separator = delimiter;
  return plain.readRow(bytes, from, to);
}
