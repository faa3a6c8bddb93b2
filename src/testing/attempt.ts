// One call of a solver, and what was wrong with it.
import { isRow } from "../input/row";
import type { AnswerKind } from "./answers";
import { MOST_ROWS } from "./batches";
import { realTime } from "./clock";
import { type Key, keyTo } from "./marking";
import { isError, show } from "./message";
import { snapshot } from "./snapshot";
import { TIMED_OUT, timedCall } from "./timed-call";
import type { BatchFault, BatchSolver, Solver } from "./types";

/** A fault, with what its report leaves out. */
export interface Finding {
  readonly fault: BatchFault;
  /** Two faults of one kind are the same fault, as far as shrinking can tell. */
  readonly kind: string;
  /** A sentence on what the two answers do not show. */
  readonly note?: string | undefined;
}

/** A solver of one row, or of a batch. */
export type Subject = { readonly ofRow: Solver } | { readonly ofBatch: BatchSolver };

// The call that each solver is busy with. A solver may reuse what it returns, so a call from another
// check waits until that answer has been read.
const callsUnderWay = new WeakMap<Solver | BatchSolver, Promise<unknown>>();

/** The seconds that a call with these rows may take. */
export function allowance(rows: readonly number[][], timeout: number): number {
  return timeout * Math.max(rows.length / MOST_ROWS, 1);
}

/** Calls a solver that owes one kind of answer. One that takes a row gets batches of one. */
export class Caller {
  /** The least `timeout` that every call which ended would have met. */
  slowest: number = 0;
  readonly #subject: Subject;
  readonly #kind: AnswerKind;
  // Batches repeat their rows, and shrinking keeps most.
  readonly #keys: WeakMap<number[], Key> = new WeakMap();

  constructor(subject: Subject, kind: AnswerKind) {
    this.#subject = subject;
    this.#kind = kind;
  }

  /** Runs the solver, and gives its first fault. */
  async attempt(rows: number[][], timeout: number): Promise<Finding | undefined> {
    const subject = this.#subject;
    const solver = "ofRow" in subject ? subject.ofRow : subject.ofBatch;
    while (callsUnderWay.has(solver)) await callsUnderWay.get(solver);
    const call = this.#attemptNow(rows, timeout).finally(() => callsUnderWay.delete(solver));
    callsUnderWay.set(solver, call);
    return call;
  }

  async #attemptNow(rows: number[][], timeout: number): Promise<Finding | undefined> {
    const subject = this.#subject;
    const keys = rows.map((row) => this.#keyOf(row));
    const copies = rows.map((row) => row.slice());
    const call = (): unknown =>
      "ofRow" in subject ? subject.ofRow(copies[0]) : subject.ofBatch(copies);
    const at = (index: number): Pick<BatchFault, "rows" | "index" | "row" | "expected"> => ({
      rows,
      index,
      row: rows[index],
      expected: keys[index].expected,
    });
    const last = rows.length - 1;

    const started = realTime();
    const read = (answer: unknown): Finding | undefined => {
      this.slowest = Math.max(this.slowest, (realTime() - started) / allowance(rows, 1000));
      const wrong = firstWrong("ofRow" in subject ? [answer] : answer, keys, this.#kind);
      if (wrong === undefined) return undefined;
      const { index, actual, kind, note } = wrong;
      return { fault: { ...at(index), reason: "wrong", actual }, kind, note };
    };
    try {
      const found = await timedCall(call, read, allowance(rows, timeout));
      if (found !== TIMED_OUT) return found;
      return { fault: { ...at(last), reason: "timed-out" }, kind: "timed-out" };
    } catch (error) {
      const kind = `threw ${isError(error) ? error.name : ""}`;
      return { fault: { ...at(last), reason: "threw", error }, kind };
    }
  }

  #keyOf(row: number[]): Key {
    let key = this.#keys.get(row);
    if (key === undefined) this.#keys.set(row, (key = keyTo(row, this.#kind)));
    return key;
  }
}

// It throws whatever a getter in the answers throws.
function firstWrong(
  answers: unknown,
  keys: readonly Key[],
  kind: AnswerKind,
): ({ index: number; actual: unknown } & Omit<Finding, "fault">) | undefined {
  const given: ArrayLike<unknown> = isRow(answers) ? answers : [];
  if (given.length !== keys.length) {
    const gave = isRow(answers) ? `one of ${given.length}` : show(answers);
    const note = `It must give an array of ${keys.length}, and gave ${gave}.`;
    const actual = isRow(answers) && given.length < keys.length ? undefined : snapshot(answers);
    return { index: Math.min(given.length, keys.length - 1), actual, kind: "count", note };
  }

  const hasBits = kind === "wins" && ArrayBuffer.isView(given);
  for (let index = 0; index < keys.length; index++) {
    const actual = given[index];
    const { isRight, note } = keys[index].mark(hasBits ? truthOf(actual) : actual);
    if (!isRight) return { index, actual: snapshot(actual), kind: "answer", note };
  }
  return undefined;
}

// A typed array cannot hold booleans, so 1 and 0 stand for them.
function truthOf(entry: unknown): boolean | undefined {
  return [false, true][Number(entry)];
}
