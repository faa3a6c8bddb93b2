// A long row in a report.

/** The longest row that a report shows whole. */
export const LONGEST_SHOWN = 40;

const SHOWN_FIRST = 8;
const SHOWN_LAST = 4;
const MOST_BREAKS_SHOWN = 12;

/** A row's values. Of a long row, it has the ends, and any few places that break its pattern. */
export function abridge(row: readonly number[], separator: string): string {
  if (row.length <= LONGEST_SHOWN) return row.join(separator);
  // A shrunk row is mostly level, or has two values in turn.
  const isBreak = (k: number): boolean => row[k] !== row[k - 2];
  const breaks = [...row.keys()].slice(SHOWN_FIRST, -SHOWN_LAST).filter(isBreak);
  const hasPattern = breaks.length < row.length / 4;
  const middle = hasPattern ? breaks.slice(0, MOST_BREAKS_SHOWN).flatMap((k) => [k - 1, k]) : [];

  const words: (number | string)[] = row.slice(0, SHOWN_FIRST);
  let next = SHOWN_FIRST;
  for (const place of [...middle, row.length - SHOWN_LAST]) {
    if (place < next) continue;
    const skipped = place - next;
    if (skipped > 2) words.push(`… ${skipped.toLocaleString("en-US")} more …`);
    else words.push(...row.slice(next, place));
    words.push(row[place]);
    next = place + 1;
  }
  return [...words, ...row.slice(next)].join(separator);
}
