// Splits a line into cells. Each line chooses its own separator.
import { Cells } from "./cells";

// A list in brackets, in which separators do not count.
const LIST = /\[[^[\]]*\]|\{[^{}]*\}/g;
// Semicolons and tabs come first: where a file uses them, a comma is part of a number.
const SEPARATORS = Object.entries({ ";": /;/g, "\t": /\t/g, ",": /,/g, " ": /\s/g });

/** A line's cells, less any empty ones at its end. */
export interface Line {
  readonly cells: string[];
  /** " " stands for any run of white space. */
  readonly separator: string;
  readonly isOpen: boolean;
  /** Where its first cell ends. */
  readonly firstEnd: number;
}

// How badly a separator suits a line. Each flaw outweighs all those after it.
function misfitOf(line: Record<"splitsNothing" | "isClean" | "isWeak", boolean>): number {
  if (line.splitsNothing) return 4;
  return (line.isClean ? 0 : 2) + (line.isWeak ? 1 : 0);
}

/** Splits a line at the separator that suits it best. */
export function splitLine(text: string): Line {
  // Files that were joined keep their BOMs.
  const line = text.replace(/^\ufeff/, " ");
  const masked = line.replace(LIST, (list) => "_".repeat(list.length));
  let best: (Line & { misfit: number }) | undefined;
  for (const [separator, pattern] of SEPARATORS) {
    const isSpaced = separator === " ";
    if (!isSpaced && !masked.trim().includes(separator)) continue;
    const found = new LineCells(line, masked, separator, pattern);
    const cells = found.cells().filter((_, k) => !isSpaced || found.end(k) > found.start(k));
    // A mark that only ever stands before a letter is part of a text, as in the id ann;bo.
    const isWeak = isSpaced || cells.every((cell, k) => k === 0 || /^\p{L}/u.test(cell));
    const splitsNothing = !isSpaced && cells.length === 1;
    const misfit = misfitOf({ splitsNothing, isClean: found.isClean, isWeak });
    while (cells.at(-1)?.trim() === "") cells.pop();
    if (best !== undefined && best.misfit <= misfit) continue;
    best = { cells, separator, isOpen: found.isOpen, firstEnd: found.end(0), misfit };
    if (misfit === 0) break;
  }
  return best as Line;
}

class LineCells extends Cells {
  constructor(
    private readonly line: string,
    private readonly masked: string,
    separator: string,
    private readonly pattern: RegExp,
  ) {
    super(separator);
    this.split(separator === " " ? Math.max(line.search(/\S/), 0) : 0);
  }

  protected codeAt(at: number): number {
    return this.line.charCodeAt(at) || 0;
  }

  protected findQuote(at: number): number {
    const found = this.line.indexOf('"', at);
    return found < 0 ? this.line.length : found;
  }

  protected afterBare(at: number): number {
    const { masked, pattern } = this;
    pattern.lastIndex = at;
    const end = pattern.test(masked) ? pattern.lastIndex - 1 : masked.length;
    this.hasBareQuote ||= masked.slice(at, end).includes('"');
    return end;
  }

  protected goesOn(at: number): boolean {
    return at < this.line.length;
  }

  protected text(start: number, end: number): string {
    return this.line.slice(start, end);
  }
}
