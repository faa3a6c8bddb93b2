// How an answer of each kind is marked.
import {
  type Answer,
  type AnswerKind,
  rightSides,
  isSame,
  rightAnswer,
  rightOutcome,
  sideOf,
} from "./answers";
import { bestLine, flawInLine } from "./line";

/** What is known of a row before a solver has answered. */
export interface Key {
  /** One right answer. */
  readonly expected: Answer;
  /** Whether an answer is right, and perhaps a sentence on why not. */
  mark(actual: unknown): { isRight: boolean; note?: string | undefined };
}

/** The fields of an outcome. */
export const OUTCOME_FIELDS = ["winner", "margin", "first", "second"] as const;

/** The key to a row. */
export function keyTo(row: readonly number[], kind: AnswerKind): Key {
  if (kind === "line") return keyToLine(row);
  if (kind === "outcome") {
    const outcome = rightOutcome(row);
    return keyBy(outcome, (actual) => flawInOutcome(actual, outcome));
  }
  if (kind === "move") {
    const sides = rightSides(row);
    const isBest = (move: unknown): boolean => sides.some((side) => side === sideOf(move));
    return { expected: sides[0], mark: (move) => ({ isRight: isBest(move) }) };
  }
  const expected = rightAnswer(row, kind);
  return { expected, mark: (actual) => ({ isRight: isSame(actual, expected) }) };
}

// A batch repeats its rows, so the last line that passed needs no second proof.
function keyToLine(row: readonly number[]): Key {
  let passed: readonly unknown[] | undefined;
  return keyBy(bestLine(row), (line) => {
    const isWhole = Array.isArray(line) && line.length === row.length;
    if (isWhole && passed?.every((side, k) => side === sideOf(line[k]))) return undefined;
    const flaw = flawInLine(row, line);
    if (isWhole && flaw === undefined) passed = Array.from(line, sideOf);
    return flaw;
  });
}

function keyBy(expected: Answer, flawIn: (actual: unknown) => string | undefined): Key {
  return {
    expected,
    mark(actual) {
      const note = flawIn(actual);
      return { isRight: note === undefined, note };
    },
  };
}

function flawInOutcome(
  actual: unknown,
  expected: ReturnType<typeof rightOutcome>,
): string | undefined {
  const given: Record<string, unknown> = Object(actual);
  const fields = OUTCOME_FIELDS.filter((field) => field in given);
  if (fields.length === 0) {
    return `An outcome is an object with one or more of the fields ${OUTCOME_FIELDS.join(", ")}.`;
  }
  const wrong = fields.find((field) => !isSame(given[field], expected[field]));
  return wrong && `The field ${wrong} is wrong.`;
}
