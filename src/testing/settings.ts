// A caller's options, checked and completed.
import { coded, quote } from "../errors";
import { checkChoice, checkOptionKeys, invalidOption } from "../input/options";
import type { AnswerKind } from "./answers";
import { type Bounds, isWithin } from "./bounds";
import { NO_PROBLEM, type Problem, PROBLEM_NAMES, PROBLEMS } from "./problems";
import type { CheckOptions, RowOptions } from "./types";

/** `RowOptions`, with the defaults filled in. The filter may give a promise. */
export interface RowSettings extends Bounds {
  readonly problem: Problem;
  readonly filter: (row: number[]) => unknown;
}

/** `CheckOptions`, with the defaults filled in. */
export interface CheckSettings<Kind = AnswerKind> extends RowSettings {
  readonly answer: Kind;
  readonly examples: readonly number[][];
  readonly runs: number;
  readonly seed: number;
}

/** How many rows a check tries by default, if they are short. A third of them are plain ones. */
export const QUICK_RUNS = 3000;

/** How many it tries if they may be long or each starts a process, and how many batches. */
export const COSTLY_RUNS = 1200;

/** Whether a quadratic solver gets through thousands of the longest rows in a moment. */
export const hasShortRows = ({ maxLength }: Bounds): boolean => maxLength <= 128;

/** The most rows in the schedule's opening. */
export const OPENING_ROWS = 20;

const ROW_KEYS = ["problem", "minLength", "maxLength", "min", "max", "filter"];
const LONGEST = 1_000_000;
const SAFE = Number.MAX_SAFE_INTEGER;

/** The options of a check. */
export const CHECK_KEYS: string[] = [...ROW_KEYS, "answer", "examples", "runs", "seed"];

/** The bounds that no option may pass. */
export const WIDEST = { minLength: 0, maxLength: LONGEST, min: -SAFE, max: SAFE };

/** Checks the options that say which rows to make, and throws if they cannot admit one. */
export function readRowOptions(
  options: Pick<CheckOptions, keyof RowOptions>,
  keys: string[] = ROW_KEYS,
): RowSettings {
  checkOptionKeys(options, keys);
  if (options.problem !== undefined) checkChoice("problem", options.problem, PROBLEM_NAMES);
  const problem = options.problem === undefined ? NO_PROBLEM : PROBLEMS[options.problem];
  const {
    minLength = problem.bounds.minLength,
    maxLength = problem.bounds.maxLength,
    min = problem.bounds.min,
    max = problem.bounds.max,
    filter = () => true,
  } = options;

  checkInteger("minLength", minLength, 0, LONGEST);
  checkInteger("maxLength", maxLength, 0, LONGEST);
  checkInteger("min", min);
  checkInteger("max", max);
  if (typeof filter !== "function") {
    throw invalidOption(`Option filter must be a function, not ${quote(filter)}.`);
  }
  if (minLength > maxLength) {
    throw noRows(`minLength is ${minLength}, which is above maxLength, ${maxLength}.`);
  }
  if (min > max) throw noRows(`min is ${min}, which is above max, ${max}.`);

  // A caller's bounds win, so the problem's rule gives way where they leave it no row.
  const hasEven = maxLength - (maxLength % 2) >= Math.max(minLength, 2);
  const noTies = problem.noTies === true && hasEven && min < max;
  const isEven = problem.noTies ? noTies : problem.isEven === true && hasEven;
  return { problem, minLength, maxLength, min, max, isEven, noTies, filter };
}

/**
 * Checks the options of a check, whose answer must be one of `kinds`.
 * `isCostly` says that a run takes long even on short rows.
 */
export function readCheckOptions<Kind extends AnswerKind>(
  options: CheckOptions,
  kinds: readonly Kind[],
  { keys = CHECK_KEYS, isCostly = false }: { keys?: string[]; isCostly?: boolean } = {},
): CheckSettings<Kind> {
  const rows = readRowOptions(options, keys);
  const {
    answer = rows.problem.answer,
    examples = [],
    runs = hasShortRows(rows) && !isCostly ? QUICK_RUNS : COSTLY_RUNS,
    seed = Math.floor(Math.random() * 2 ** 31),
  } = options;
  checkChoice("answer", answer, kinds);
  checkInteger("runs", runs, 1);
  checkInteger("seed", seed);
  const exampleRows = arrayOption("examples", examples).map((row, index) =>
    arrayOption(`examples[${index}]`, row).map((x, k) =>
      checkInteger(`examples[${index}][${k}]`, x),
    ),
  );
  if (answer === "move" && (rows.maxLength === 0 || exampleRows.some((row) => row.length === 0))) {
    throw invalidOption("An empty row has no move: check the options examples and maxLength.");
  }
  const minLength = Math.max(rows.minLength, answer === "move" ? 1 : 0);
  return { ...rows, minLength, answer: answer as Kind, examples: exampleRows, runs, seed };
}

/** Whether a row is within the bounds, and the filter accepts it. */
export async function isAllowed(row: readonly number[], settings: RowSettings): Promise<boolean> {
  return isWithin(row, settings) && Boolean(await settings.filter([...row]));
}

/** Throws unless the option `key` is left out, or is a number above 0 and at most `most`. */
export function checkLimit(key: string, value: unknown, most: number): void {
  if (value === undefined || (typeof value === "number" && value > 0 && value <= most)) return;
  const range = most === Infinity ? "" : ` and at most ${most}`;
  throw invalidOption(`Option ${key} must be a number above 0${range}, not ${quote(value)}.`);
}

/** The error for options that admit no row. */
export function noRows(cause: string): Error {
  return coded(RangeError, "ERR_NO_ROWS", `The options admit no row: ${cause}`);
}

function arrayOption<T>(key: string, value: readonly T[]): T[] {
  if (Array.isArray(value)) return [...value];
  throw invalidOption(`Option ${key} must be an array, not ${quote(value)}.`);
}

function checkInteger(key: string, value: number, least = -SAFE, most = SAFE): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  const range = `from ${least} to ${most}`;
  throw invalidOption(`Option ${key} must be an integer ${range}, not ${quote(value)}.`);
}
