// One call of a solver, and what was wrong with it.
import { isRow } from "../input/row";
import { type Answer, type AnswerKind, isSame, rightAnswers } from "./answers";
import { bestLine, flawInLine } from "./line";
import { isError, show } from "./message";
import type { BatchFault, BatchSolver } from "./types";

/** A fault, with what its report leaves out. */
export type Finding = BatchFault & {
  /** Two faults of one kind are the same fault, as far as shrinking can tell. */
  readonly kind: string;
  /** A sentence on what the two answers do not show. */
  readonly note?: string | undefined;
};

/** Runs the solver, and gives its first fault. */
export type Attempt = (rows: number[][]) => Promise<Finding | undefined>;

/** The attempts of a solver that owes this kind of answer. */
export function attemptOf(solver: BatchSolver, kind: AnswerKind): Attempt {
  // Batches repeat their rows, and shrinking keeps most.
  const known = new WeakMap<number[], Answer[]>();
  function right(row: number[]): Answer[] {
    if (!known.has(row)) {
      known.set(row, kind === "line" ? [bestLine(row)] : rightAnswers(row, kind));
    }
    return known.get(row)!;
  }

  return async (rows) => {
    const at = (index: number): Omit<BatchFault, "reason"> => ({
      rows,
      index,
      row: rows[index],
      expected: right(rows[index])[0],
    });
    const last = rows.length - 1;
    let answers: unknown;
    try {
      answers = await solver(rows.map((row) => [...row]));
    } catch (error) {
      return {
        ...at(last),
        reason: "threw",
        error,
        kind: `threw ${isError(error) ? error.name : ""}`,
      };
    }

    const given: ArrayLike<unknown> = isRow(answers) ? answers : [];
    if (given.length !== rows.length) {
      const gave = isRow(answers) ? `one of ${given.length}` : show(answers);
      const note = `It must give an array of ${rows.length}, and gave ${gave}.`;
      const actual = isRow(answers) && given.length < rows.length ? undefined : answers;
      return { ...at(Math.min(given.length, last)), reason: "wrong", actual, kind: "count", note };
    }

    const hasBits = kind === "wins" && ArrayBuffer.isView(given);
    for (const [index, row] of rows.entries()) {
      const actual = given[index];
      const note = kind === "line" ? flawInLine(row, actual) : undefined;
      const meant = hasBits ? truthOf(actual) : actual;
      const isRight = kind === "line" ? !note : right(row).some((answer) => isSame(meant, answer));
      if (!isRight) return { ...at(index), reason: "wrong", actual, kind: "answer", note };
    }
    return undefined;
  };
}

// A typed array cannot hold booleans, so 1 and 0 stand for them.
function truthOf(entry: unknown): boolean | undefined {
  return [false, true][Number(entry)];
}
