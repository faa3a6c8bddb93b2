// A solver's fault in words.
import { quietly, quote } from "../errors";
import { isRow } from "../input/row";
import { counted } from "../text/wording";
import { abridge, LONGEST_SHOWN } from "./abridge";
import type { BatchFault, Fault } from "./types";

// Of a larger batch, only the ends and the wrong row's neighbours are shown.
const MOST_ROWS_SHOWN = 20;
// What is shown of a value that the solver gave or threw.
const MOST_FIELDS_SHOWN = 8;
const MOST_LEVELS_SHOWN = 2;
const MOST_CHARACTERS_SHOWN = 400;

/** What is said of a row whose shrinking ran out of calls or time. */
export const NOT_SIMPLEST = "Shrinking stopped early, so a simpler row may fail too.";

/** Whether the solver gave no answer for several rows at once, so that none is known as the cause. */
export function blamesNoRow(fault: Fault | BatchFault): boolean {
  return fault.reason !== "wrong" && "rows" in fault && fault.rows.length > 1;
}

/**
 * The lines that show a fault: the batch if there is one, the row, and both answers.
 * `seconds` is how long the call was allowed to take.
 */
export function faultMessage(
  report: { runs: number; seed: number } & (Fault | BatchFault),
  { isSimplest, seconds }: { isSimplest: boolean; seconds: number },
): string[] {
  const isBatch = "rows" in report;
  const found = `found on ${isBatch ? "batch" : "row"} ${report.runs} (seed ${report.seed})`;
  let actual = `it timed out after ${Number(seconds.toPrecision(3))} s`;
  if (report.reason === "wrong") actual = show(report.actual);
  if (report.reason === "threw") actual = `it threw ${show(report.error)}`;
  return [
    `The solver has a fault, ${found}${isSimplest ? " and shrunk." : `. ${NOT_SIMPLEST}`}`,
    ...(isBatch ? batchLines(report) : []),
    ...(blamesNoRow(report)
      ? [`On these rows together, ${actual}`]
      : [
          `Row:      [${abridge(report.row, ", ")}]`,
          `Expected: ${show(report.expected)}`,
          `Actual:   ${actual}`,
        ]),
  ];
}

function batchLines(fault: BatchFault): string[] {
  const { rows } = fault;
  const index = blamesNoRow(fault) ? -1 : fault.index;
  const isShown = (k: number): boolean =>
    rows.length <= MOST_ROWS_SHOWN ||
    [0, index, rows.length - 1].some((at) => Math.abs(k - at) <= 2);
  const listing = rows.flatMap((row, k) => {
    if (!isShown(k)) return isShown(k - 1) ? ["        …"] : [];
    return `${k === index ? ">" : " "}${`${k}:`.padStart(8)} [${abridge(row, ", ")}]`;
  });
  const values = rows.reduce((count, { length }) => count + length, 0);
  return [
    `Batch:    ${counted(rows.length, "row")}, ${counted(values, "value")} in all`,
    ...listing,
  ];
}

/** Whether this looks like an error. Under Jest or `node:vm`, it is no instance of our `Error`. */
export function isError(value: unknown): value is Error {
  const error: Partial<Error> = Object(value);
  // A getter may throw.
  return (
    quietly(() => typeof error.name === "string" && typeof error.message === "string") ?? false
  );
}

/** Any value on one line, abridged. */
export function show(value: unknown): string {
  // A getter may throw.
  const text = quietly(() => spell(value, MOST_LEVELS_SHOWN)) ?? quote(value);
  return text.length > MOST_CHARACTERS_SHOWN ? `${text.slice(0, MOST_CHARACTERS_SHOWN)}…` : text;
}

function spell(value: unknown, levels: number): string {
  if (typeof value !== "object" || value === null) return quote(value);
  if (isError(value)) return `${value.name}: ${value.message}`;
  if (levels === 0) return isRow(value) ? "[…]" : "{…}";

  const { name = "Object" } = value.constructor ?? {};
  const label = name === "Object" || name === "Array" ? "" : `${name} `;
  if (isRow(value)) {
    const shown = (value as ArrayLike<unknown> & unknown[]).slice(0, LONGEST_SHOWN);
    const items = Array.from(shown, (item) => spell(item, levels - 1));
    return `${label}[${listed(items, value.length)}]`;
  }
  const entries = Object.entries(value);
  const fields = entries
    .slice(0, MOST_FIELDS_SHOWN)
    .map(([key, field]) => `${key}: ${spell(field, levels - 1)}`);
  return `${label}{${fields.length > 0 ? ` ${listed(fields, entries.length)} ` : ""}}`;
}

function listed(shown: string[], count: number): string {
  const more = count > shown.length ? [`… ${count - shown.length} more`] : [];
  return [...shown, ...more].join(", ");
}
