// The right answer of each kind, and whether a solver gave it.
import { bestMove, type Outcome, type Side, solve } from "predict-the-winner";

/** A right answer. An integer is a bigint only beyond the safe integers. */
export type Answer =
  boolean | Side | Side[] | number | bigint | [first: number | bigint, second: number | bigint];

type AnyOutcome = Outcome<number | bigint>;

/** An integer as a number, if that is safe. */
export const plain = (value: number | bigint): number | bigint =>
  Number.isSafeInteger(Number(value)) ? Number(value) : value;

/** Each kind of answer: what messages call it, and the part of an outcome that it asks for. */
export const ANSWERS = {
  wins: { words: "true or false", of: ({ margin }: AnyOutcome): Answer => margin >= 0 },
  margin: { words: "the margin", of: ({ margin }: AnyOutcome): Answer => plain(margin) },
  first: { words: "the first player's total", of: ({ first }: AnyOutcome): Answer => plain(first) },
  "winning-total": {
    words: "the winner's total",
    of: ({ first, second }: AnyOutcome): Answer => plain(first > second ? first : second),
  },
  totals: {
    words: "both totals",
    of: ({ first, second }: AnyOutcome): Answer => [plain(first), plain(second)],
  },
};

/** The kinds of answer that have one right value, which a program can be asked to print. */
export type OutcomeKind = keyof typeof ANSWERS;

/**
 * What a solution gives: whether the first player wins or ties, the margin, the first player's
 * total, the larger total, both totals, the side of a best move, or a whole line of best moves.
 * `judge` takes all but the last two.
 */
export type AnswerKind = OutcomeKind | "move" | "line";

/** The values of the `answer` option for programs. */
export const PROGRAM_ANSWERS = Object.keys(ANSWERS) as readonly OutcomeKind[];

/** Those for functions in JavaScript. */
export const SOLVER_ANSWERS: readonly AnswerKind[] = [...PROGRAM_ANSWERS, "move", "line"];

/** What a right solution gives on a row. */
export function rightAnswer(row: readonly number[], kind: OutcomeKind): Answer {
  return ANSWERS[kind].of(solve(row, { bigint: true }));
}

/** Everything that a right solution may give. Only moves can be equally good. */
export function rightAnswers(row: readonly number[], kind: OutcomeKind | "move"): Answer[] {
  if (kind !== "move") return [rightAnswer(row, kind)];
  const { side, marginIfLeft, marginIfRight } = bestMove(row, { bigint: true });
  return marginIfLeft === marginIfRight ? ["left", "right"] : [side];
}

/** Whether `actual` is the expected answer. 5n is 5, but 1 is not true. */
export function isSame(actual: unknown, expected: Answer): boolean {
  if (typeof expected === "boolean" || typeof expected === "string") return actual === expected;
  if (Array.isArray(expected)) {
    const pair = Array.isArray(actual) || ArrayBuffer.isView(actual) ? (actual as unknown[]) : [];
    return pair.length === 2 && expected.every((total, k) => isSame(pair[k], total));
  }
  const isInteger = typeof actual === "bigint" || Number.isInteger(actual);
  return isInteger && BigInt(actual as number | bigint) === BigInt(expected);
}

/** The longest row that a report shows whole. */
export const LONGEST_SHOWN = 40;

/** A row's values, or for a long row, those at its ends. */
export function abridge(row: readonly number[], separator: string): string {
  if (row.length <= LONGEST_SHOWN) return row.join(separator);
  const rest = `… ${(row.length - 12).toLocaleString("en-US")} more …`;
  return [...row.slice(0, 8), rest, ...row.slice(-4)].join(separator);
}
