import { type BackendChoice, withBackend } from "./backend/choice";
import { readOptions } from "./input/options";
import { convertOutcome } from "./outcome";
import { reduceRow } from "./residue/reduce";
import { Residue } from "./residue/residue";
import { isRow, lengthOf, wholeRow } from "./input/row";
import { limits } from "./limits";
import { readSummary, writeSummary } from "./residue/summary";
import type { Options, Outcome, Row, Summary } from "./types";

// Short pushes wait in a backlog of up to this many values, and share one call to the backend.
const LONGEST_BACKLOG = 4096;
// A backlog of up to this many is fused value by value, which is quicker than that call.
const SHORT_BACKLOG = 48;

/**
 * Solves one row that arrives in pieces, in order. It keeps the residue, not the values.
 * @example
 * const stream = new StreamSolver();
 * stream.push([1, 5]);
 * stream.push([233, 7]);
 * stream.solve().margin; // 222
 */
export class StreamSolver {
  readonly #backend: BackendChoice;
  readonly #residue: Residue = new Residue("the stream");
  // The row is the residue, and then this many safe integers of the backlog.
  #waiting: number = 0;
  #backlog: Float64Array = new Float64Array(8);
  #isCopying: boolean = false;

  constructor(options?: Options) {
    this.#backend = readOptions(options).backend;
    // A demand for WASM fails here, not at the first push.
    if (this.#backend === "wasm") withBackend("wasm", () => {});
  }

  /**
   * Appends the next values, or the row behind another solver's summary.
   * A refused push changes nothing.
   */
  push(chunk: Row | Summary): void {
    if (!isRow(chunk) || !this.#addToBacklog(chunk)) this.#append(chunk);
  }

  #append(chunk: Row | Summary): void {
    const isSummary = typeof chunk === "object" && chunk !== null && !isRow(chunk);
    const summary = isSummary ? readSummary(chunk) : undefined;
    const slice = wholeRow(summary?.row ?? chunk, "the chunk");
    const { values, total } = withBackend(this.#backend, reduceRow, slice);
    this.#settled().append({ values, total: summary?.total ?? total });
  }

  // It takes only a chunk that cannot be refused, and says whether it did.
  #addToBacklog(chunk: Row): boolean {
    const length = lengthOf(chunk);
    // A getter in a chunk may use this stream. Its own push must leave the backlog's memory alone.
    if (length === 0 || length > LONGEST_BACKLOG / 2 || this.#isCopying) return false;
    if (this.#waiting + length > this.#backlog.length) {
      this.#settled();
      const room = Math.min(4 * (this.#backlog.length + length), LONGEST_BACKLOG);
      if (room > this.#backlog.length) this.#backlog = new Float64Array(room);
    }

    const backlog = this.#backlog;
    const start = this.#waiting;
    const end = start + length;
    this.#isCopying = true;
    try {
      if (!copySafeIntegers(chunk, length, backlog, start)) return false;
    } finally {
      this.#isCopying = false;
    }
    if (this.#waiting !== start || this.#residue.size + end > limits.residue) return false;
    this.#waiting = end;
    return true;
  }

  // The residue of the whole row so far.
  #settled(): Residue {
    const end = this.#waiting;
    if (end > SHORT_BACKLOG) {
      const slice = { values: this.#backlog, start: 0, end, id: "the stream" } as const;
      this.#residue.append(withBackend(this.#backend, reduceRow, slice));
    } else {
      for (let at = 0; at < end; at++) this.#residue.appendValue(this.#backlog[at]);
    }
    this.#waiting = 0;
    return this.#residue;
  }

  /** The outcome of the row so far. Pushing may go on. */
  solve(options?: Options<false>): Outcome;
  solve(options: Options<true>): Outcome<bigint>;
  solve(options?: Options): Outcome<number | bigint>;
  solve(options?: Options): Outcome<number | bigint> {
    const { bigint } = readOptions(options);
    return convertOutcome(this.#settled().outcome(), bigint);
  }

  /** A snapshot of the row so far, to store or to push into another solver. */
  summary(): Summary {
    return writeSummary(this.#settled());
  }
}

const isSafe = Number.isSafeInteger as (value: unknown) => value is number;

// It gives up at a value that is not a safe integer, and says whether it got through.
function copySafeIntegers(chunk: Row, length: number, target: Float64Array, at: number): boolean {
  let k = 0;
  // Four at a turn, for the reason that `stageInts` gives.
  for (; k + 3 < length; k += 4, at += 4) {
    const a = chunk[k];
    const b = chunk[k + 1];
    const c = chunk[k + 2];
    const d = chunk[k + 3];
    if (!(isSafe(a) && isSafe(b) && isSafe(c) && isSafe(d))) break;
    target[at] = a;
    target[at + 1] = b;
    target[at + 2] = c;
    target[at + 3] = d;
  }
  for (; k < length; k++) {
    const given = chunk[k];
    const value = typeof given === "bigint" ? Number(given) : given;
    if (!isSafe(value)) return false;
    target[at++] = value;
  }
  return true;
}
