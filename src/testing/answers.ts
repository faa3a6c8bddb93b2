// The right answer of each kind, and whether a solver gave it.
import { bestMove, type Outcome, type Side, solve } from "predict-the-winner";

/** A right answer. An integer is a bigint only beyond the safe integers. */
export type Answer =
  | boolean
  | Side
  | Side[]
  | number
  | bigint
  | [first: number | bigint, second: number | bigint]
  | Outcome<number | bigint>;

type AnyOutcome = Outcome<number | bigint>;

/** A right answer that can be compared as a whole. */
export type PlainAnswer = Exclude<Answer, AnyOutcome>;

/** An integer as a number, if that is safe. */
export const plain = (value: number | bigint): number | bigint =>
  Number.isSafeInteger(Number(value)) ? Number(value) : value;

/** Each kind of answer: what messages call it, and the part of an outcome that it asks for. */
export const ANSWERS = {
  wins: { words: "true or false", of: ({ margin }: AnyOutcome): PlainAnswer => margin >= 0 },
  margin: { words: "the margin", of: ({ margin }: AnyOutcome): PlainAnswer => plain(margin) },
  first: {
    words: "the first player's total",
    of: ({ first }: AnyOutcome): PlainAnswer => plain(first),
  },
  "winning-total": {
    words: "the winner's total",
    of: ({ first, second }: AnyOutcome): PlainAnswer => plain(first > second ? first : second),
  },
  totals: {
    words: "both totals",
    of: ({ first, second }: AnyOutcome): PlainAnswer => [plain(first), plain(second)],
  },
};

/** The kinds of answer that have one right value, which a program can be asked to print. */
export type OutcomeKind = keyof typeof ANSWERS;

/**
 * What a solution gives: whether the first player wins or ties, the margin, the first player's
 * total, the larger total, both totals, an object such as `solve` gives, the side of a best move, or
 * a whole line of best moves. `judge` takes all but the last three.
 */
export type AnswerKind = OutcomeKind | "outcome" | "move" | "line";

/** The values of the `answer` option for programs. */
export const PROGRAM_ANSWERS = Object.keys(ANSWERS) as readonly OutcomeKind[];

/** Those for functions in JavaScript. */
export const SOLVER_ANSWERS: readonly AnswerKind[] = [
  ...PROGRAM_ANSWERS,
  "outcome",
  "move",
  "line",
];

/** What a right solution gives on a row. */
export function rightAnswer(row: readonly number[], kind: OutcomeKind): PlainAnswer {
  return ANSWERS[kind].of(solve(row, { bigint: true }));
}

/** The whole outcome of a row. */
export function rightOutcome(row: readonly number[]): AnyOutcome {
  const { winner, margin, first, second } = solve(row, { bigint: true });
  return { winner, margin: plain(margin), first: plain(first), second: plain(second) };
}

/** The sides of a row's best moves. */
export function rightSides(row: readonly number[]): Side[] {
  const { side, marginIfLeft, marginIfRight } = bestMove(row, { bigint: true });
  return marginIfLeft === marginIfRight ? ["left", "right"] : [side];
}

/** The side of a move, which may be just that or an object with a `side`. */
export function sideOf(move: unknown): unknown {
  return typeof move === "object" && move !== null ? (move as { side?: unknown }).side : move;
}

/** Whether `actual` is the expected answer. 5n is 5, but 1 is not true. */
export function isSame(actual: unknown, expected: PlainAnswer | AnyOutcome["winner"]): boolean {
  if (typeof expected === "boolean" || typeof expected === "string") return actual === expected;
  if (Array.isArray(expected)) {
    const pair = Array.isArray(actual) || ArrayBuffer.isView(actual) ? (actual as unknown[]) : [];
    return pair.length === 2 && expected.every((total, k) => isSame(pair[k], total));
  }
  if (actual === expected) return true;
  const isInteger = typeof actual === "bigint" || Number.isInteger(actual);
  return isInteger && BigInt(actual as number | bigint) === BigInt(expected);
}
