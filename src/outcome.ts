// Results in the type that the caller asked for: exact, or an error.
import { coded, quote, type RowId, rowName } from "./errors";
import type { Outcome } from "./types";

/** An exact integer: a safe one, or a bigint of any size. */
export type Whole = number | bigint;

/** The exact sum. It stays a number for as long as that is safe. */
export function add(a: Whole, b: Whole): Whole {
  const sum = typeof a === "number" && typeof b === "number" ? a + b : NaN;
  return Number.isSafeInteger(sum) ? sum : BigInt(a) + BigInt(b);
}

/** An outcome in whichever type solved its row. */
export type AnyOutcome = Outcome<number> | Outcome<bigint>;

/** What messages call each result. */
export const RESULT_NAMES = {
  margin: "margin",
  first: "first total",
  second: "second total",
  marginIfLeft: "margin after the left move",
  marginIfRight: "margin after the right move",
};

const SOLVE_ALONE = "Solve this row with solve(row, { bigint: true })";

/** The outcome with these results. */
export function outcome<T extends number | bigint>(margin: T, first: T, second: T): Outcome<T> {
  return { winner: margin > 0 ? "first" : margin < 0 ? "second" : "tie", margin, first, second };
}

/** The outcome of a game with this margin, whose values have this sum. */
export function outcomeOfTotal(margin: Whole, total: Whole): AnyOutcome {
  if (typeof margin === "number" && typeof total === "number") {
    // The two have one parity, so their sum and difference are exact.
    return outcome(margin, (total + margin) / 2, (total - margin) / 2);
  }
  const lead = BigInt(margin);
  const second = (BigInt(total) - lead) >> 1n;
  return outcome(lead, second + lead, second);
}

/** An outcome in bigints or in safe integers. */
export function convertOutcome(
  found: AnyOutcome,
  bigint: boolean,
  id?: RowId,
): Outcome<number | bigint> {
  if (bigint === (typeof found.margin === "bigint")) return found;
  return {
    winner: found.winner,
    margin: toResult(found.margin, bigint, RESULT_NAMES.margin, id),
    first: toResult(found.first, bigint, RESULT_NAMES.first, id),
    second: toResult(found.second, bigint, RESULT_NAMES.second, id),
  };
}

/**
 * A value as a bigint or a safe integer. `what` and `id` name it if it does not fit. In a batch, a
 * bigint has to fit a BigInt64Array, which would otherwise wrap it.
 */
export function toResult(
  value: number | bigint,
  bigint: boolean,
  what: string,
  id: RowId = "the row",
): number | bigint {
  if (typeof value === "number") return bigint ? BigInt(value) : value;
  if (!bigint && Number.isSafeInteger(Number(value))) return Number(value);
  const fitsBigint = typeof id !== "number" || BigInt.asIntN(64, value) === value;
  if (bigint && fitsBigint) return value;

  const type = bigint ? "a BigInt64Array" : "the safe integers";
  const advice = fitsBigint ? "Pass { bigint: true }" : SOLVE_ALONE;
  const message = `The ${what} of ${rowName(id)} is ${quote(value)}, too large for ${type}. ${advice}.`;
  throw coded(RangeError, "ERR_RESULT_TOO_LARGE", message, id);
}
