// Splits a line into cells. Each line chooses its own separator.

/** What stands between cells. " " stands for any run of white space. */
export type Separator = ";" | "\t" | "," | " ";

// A quoted cell, with "" for a quote, or a list in brackets. Separators inside one do not count.
const ENCLOSED = /"[^"]*"|\[[^[\]]*\]|\{[^{}]*\}/g;
// Semicolons and tabs come first: where a file uses them, a comma is part of a number.
const MARKS = [";", "\t", ","] as const;
// A mark that only ever stands before a letter is part of a text, as in the id ann;bo.
const MARK_IN_TEXT = /[;\t,](?= ?\p{L})/gu;

/** The cells of a line, trimmed and then unquoted, and what separated them. */
export function splitCells(line: string): { cells: string[]; separator: Separator } {
  const masked = line.replace(ENCLOSED, (enclosed) => "_".repeat(enclosed.length));
  const firstMark = (text: string): Separator | undefined =>
    MARKS.find((mark) => text.includes(mark));
  const separator =
    firstMark(masked.trim().replace(MARK_IN_TEXT, "")) ?? firstMark(masked.trim()) ?? " ";

  const cells: string[] = [];
  let start = 0;
  for (const { length } of masked.split(separator === " " ? /\s/ : separator)) {
    if (separator !== " " || length > 0) {
      cells.push(unquote(line.slice(start, start + length).trim()));
    }
    start += length + 1;
  }
  while (cells.at(-1)?.trim() === "") cells.pop();
  return { cells, separator };
}

function unquote(cell: string): string {
  const isQuoted = cell.length >= 2 && cell.startsWith('"') && cell.endsWith('"');
  return isQuoted ? cell.slice(1, -1).replaceAll('""', '"') : cell;
}
