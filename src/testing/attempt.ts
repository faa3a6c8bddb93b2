// One call of a solver, and what was wrong with it.
import { isRow } from "../input/row";
import type { AnswerKind } from "./answers";
import { type Key, keyTo } from "./marking";
import { isError, show } from "./message";
import { snapshot } from "./snapshot";
import type { BatchFault, BatchSolver } from "./types";

/** A fault, with what its report leaves out. */
export type Finding = BatchFault & {
  /** Two faults of one kind are the same fault, as far as shrinking can tell. */
  readonly kind: string;
  /** Whether the solver had not been called before, and so had no state to blame. */
  readonly isFirstCall: boolean;
  /** A sentence on what the two answers do not show. */
  readonly note?: string | undefined;
};

/** Runs the solver, and gives its first fault. */
export type Attempt = (rows: number[][]) => Promise<Finding | undefined>;

/** The attempts of a solver that owes this kind of answer. */
export function attemptOf(solver: BatchSolver, kind: AnswerKind): Attempt {
  // Batches repeat their rows, and shrinking keeps most.
  const keys = new WeakMap<number[], Key>();
  function keyOf(row: number[]): Key {
    if (!keys.has(row)) keys.set(row, keyTo(row, kind));
    return keys.get(row)!;
  }

  let calls = 0;
  return async (rows) => {
    const isFirstCall = calls++ === 0;
    const at = (index: number): Omit<Finding, "reason" | "kind"> => ({
      isFirstCall,
      rows,
      index,
      row: rows[index],
      expected: keyOf(rows[index]).expected,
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
      const actual = isRow(answers) && given.length < rows.length ? undefined : snapshot(answers);
      return { ...at(Math.min(given.length, last)), reason: "wrong", actual, kind: "count", note };
    }

    const hasBits = kind === "wins" && ArrayBuffer.isView(given);
    for (const [index, row] of rows.entries()) {
      const actual = given[index];
      const { isRight, note } = keyOf(row).mark(hasBits ? truthOf(actual) : actual);
      if (isRight) continue;
      return { ...at(index), reason: "wrong", actual: snapshot(actual), kind: "answer", note };
    }
    return undefined;
  };
}

// A typed array cannot hold booleans, so 1 and 0 stand for them.
function truthOf(entry: unknown): boolean | undefined {
  return [false, true][Number(entry)];
}
