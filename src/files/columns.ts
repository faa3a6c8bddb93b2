// What the formats of --column have in common.
import { excerpt, InputError } from "../text/input-error";
import { ANY, type Grammar } from "./quick-path";
import type { Notify, Tally } from "./reader";

// How pandas, R, Python and databases write a value that is not there.
const NULL = /^(?:|null|none|nan|<?na>?|\\N)$/i;
const MOST_NAMES_LISTED = 30;

/** How a field may write its list. */
export const FIELD: Grammar = { bare: ANY, listed: ANY, hasNotations: true };

/** Whether a field's text stands for nothing. */
export function isNull(text: string): boolean {
  return NULL.test(text.trim());
}

/** The notice for the records that had no game. */
export function reportMissing(missing: Tally, notify: Notify): void {
  missing.report(notify, "record", "had no game", "The results are empty there.");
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
