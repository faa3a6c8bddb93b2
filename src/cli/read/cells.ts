// Splits a line into cells. Each line chooses its own separator.

/** What stands between cells. " " stands for any run of white space. */
export type Separator = ";" | "\t" | "," | " ";

// A quoted cell, with "" for a quote, or a list in brackets. Separators inside one do not count.
const ENCLOSED = /"[^"]*"|\[[^[\]]*\]|\{[^{}]*\}/g;

/** The cells of a line, trimmed and unquoted, and what separated them. */
export function splitCells(line: string): { cells: string[]; separator: Separator } {
  const masked = line.replace(ENCLOSED, (enclosed) => "_".repeat(enclosed.length));
  // Semicolons and tabs come first: where a file uses them, a comma is part of a number.
  const separator = ([";", "\t", ","] as const).find((mark) => masked.trim().includes(mark)) ?? " ";

  const cells: string[] = [];
  let start = 0;
  for (const { length } of masked.split(separator === " " ? /\s/ : separator)) {
    if (separator !== " " || length > 0) {
      cells.push(unquote(line.slice(start, start + length).trim()));
    }
    start += length + 1;
  }
  while (cells.at(-1) === "") cells.pop();
  return { cells, separator };
}

function unquote(cell: string): string {
  const isQuoted = cell.length >= 2 && cell.startsWith('"') && cell.endsWith('"');
  return isQuoted ? cell.slice(1, -1).replaceAll('""', '"').trim() : cell;
}
