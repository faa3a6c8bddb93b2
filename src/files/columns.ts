// What the formats of --column have in common.
import { excerpt, InputError } from "../text/input-error";
import type { Output } from "./output";
import { counted } from "../text/wording";
import type { Result } from "./games";

/** What is added to each record. */
export const RESULT_FIELDS = ["winner", "margin", "first", "second"] as const;

// How pandas, R, Python and databases write a value that is not there.
const NULL = /^\s*(?:|null|none|nan|<?na>?|\\N)\s*$/i;
const MOST_NAMES_LISTED = 30;

/** Whether a field's text stands for nothing. */
export function isNull(text: string): boolean {
  return NULL.test(text);
}

/** Names for the result fields that no field of the record has: `wanted`, or else margin_2 and so on. */
export function freeNames(
  wanted: readonly string[],
  isTaken: (name: string) => boolean,
  notify: (message: string) => void,
): readonly string[] {
  if (!wanted.some(isTaken)) return wanted;
  return wanted.map((name, k) => {
    let free = name;
    for (let suffix = 2; isTaken(free); suffix++) free = `${RESULT_FIELDS[k]}_${suffix}`;
    if (free !== name) notify(`the input has a field "${name}", so ours is called "${free}".`);
    return free;
  });
}

/** Writes a result as four cells. */
export function writeCells(result: Result, delimiter: string, output: Output): void {
  if (result === undefined) return output.text(delimiter.repeat(RESULT_FIELDS.length - 1));
  output.text(result.winner);
  for (const value of [result.margin, result.first, result.second]) {
    output.text(delimiter);
    output.integer(value);
  }
}

/** A result as the fields of a JSON object. By hand, because JSON.stringify refuses bigints. */
export function jsonFields(
  result: Result,
  [winner, margin, first, second]: readonly string[],
): string {
  if (result === undefined) {
    return `"${winner}":null,"${margin}":null,"${first}":null,"${second}":null`;
  }
  return `"${winner}":"${result.winner}","${margin}":${result.margin},"${first}":${result.first},"${second}":${result.second}`;
}

/** As many of the names as a message should list. */
export function firstNames(names: readonly string[]): string {
  return names.slice(0, MOST_NAMES_LISTED).map(excerpt).join(", ");
}

/** The error for a column that is not among the names. */
export function noSuchColumn(column: string, names: readonly string[]): InputError {
  const listed = firstNames(names);
  const more =
    names.length > MOST_NAMES_LISTED ? ` and so on to ${excerpt(names[names.length - 1])}` : "";
  return new InputError(`there is no column ${excerpt(column)}. The names are ${listed}${more}.`);
}

/** Counts the records that have no game, for one notice at the end. */
export class MissingGames {
  private count: number = 0;
  private firstLine: number = 0;

  add(line: number): void {
    if (this.count++ === 0) this.firstLine = line;
  }

  /** Gives the notice if there were any. `fate` says what became of them. */
  report(notify: (message: string) => void, fate: string = "The results are empty there."): void {
    if (this.count > 0) {
      notify(
        `${counted(this.count, "record")} had no game, from line ${this.firstLine} on. ${fate}`,
      );
    }
  }
}
