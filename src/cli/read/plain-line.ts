// The lines that programs write, read several times faster than line.ts reads any line.
import type { Game } from "./reader";

// A plain id, if one is due, and the first separator.
const START = { withId: /^([\w.-]+)(, |[ ,;\t])/, withoutId: /()(, |[ ,;\t]|$)/ };

/**
 * The game on a line of short integers that all have one separator, which may also trail.
 * Undefined for any other line.
 */
export function readPlainLine(line: string, idColumn: boolean): Game | undefined {
  const [start, id, separator] = (idColumn ? START.withId : START.withoutId).exec(line) ?? [];
  if (start === undefined) return undefined;

  const row: number[] = [];
  let at = idColumn ? start.length : 0;
  do {
    const sign = line[at] === "-" ? -1 : 1;
    const first = sign < 0 ? ++at : at;
    let value = 0;
    for (; at < line.length; at++) {
      const digit = line.charCodeAt(at) - 48;
      if (digit < 0 || digit > 9) break;
      value = value * 10 + digit;
    }
    const digits = at - first;
    if (digits === 0 || digits > 15 || (digits > 1 && line[first] === "0")) return undefined;
    row.push(sign * value + 0);

    if (line[at] === "." && line[at + 1] === "0") at += 2;
    if (
      at < line.length &&
      (line[at] !== separator[0] || (separator.length > 1 && line[at + 1] !== " "))
    ) {
      return undefined;
    }
    at += separator.length;
  } while (at < line.length && line[at] !== separator);

  for (; at < line.length; at++) if (line[at] !== separator) return undefined;
  return { id: idColumn ? id : undefined, row };
}
