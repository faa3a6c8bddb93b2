import { type BackendChoice, withBackend } from "./backend/choice";
import { readOptions } from "./input/options";
import { convertOutcome } from "./outcome";
import { reduceRow } from "./residue/reduce";
import { Residue } from "./residue/residue";
import { isRow, wholeRow } from "./input/row";
import { readSummary, writeSummary } from "./residue/summary";
import type { Options, Outcome, Row, Summary } from "./types";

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
    const isSummary = typeof chunk === "object" && chunk !== null && !isRow(chunk);
    const summary = isSummary ? readSummary(chunk) : undefined;
    const slice = wholeRow(summary?.row ?? chunk, "the chunk");
    const { values, total } = withBackend(this.#backend, (backend) => reduceRow(backend, slice));
    this.#residue.append({ values, total: summary?.total ?? total });
  }

  /** The outcome of the row so far. Pushing may go on. */
  solve(options?: Options<false>): Outcome;
  solve(options: Options<true>): Outcome<bigint>;
  solve(options?: Options): Outcome<number | bigint>;
  solve(options?: Options): Outcome<number | bigint> {
    const { bigint } = readOptions(options);
    return convertOutcome(this.#residue.outcome(), bigint);
  }

  /** A snapshot of the row so far, to store or to push into another solver. */
  summary(): Summary {
    return writeSummary(this.#residue);
  }
}
