// The step between reading and writing.
import { type BatchOutcome, type Outcome, solveBatch, StreamSolver } from "predict-the-winner";
import { outcome } from "../outcome";
import type { Games } from "./games";
import type { Integer } from "./row/value";

/** The results of some games. They are solved together, when the first is asked for. */
export class Results {
  // Null where a value or a result is beyond the safe integers, so that each game goes alone.
  private outcomes: BatchOutcome<Float64Array> | null | undefined;

  constructor(private readonly games: Games) {}

  /** How a game ends, or undefined for a record that has none. */
  outcome(index: number): Outcome<Integer> | undefined {
    const { sources, offsets } = this.games;
    if (sources[index].isMissing) return undefined;
    if (this.outcomes === undefined) this.outcomes = this.together((batch) => solveBatch(batch));
    if (this.outcomes === null) return this.alone(offsets[index], offsets[index + 1]);
    const { margin, first, second } = this.outcomes;
    return outcome(margin[index], first[index], second[index]);
  }

  private together<T>(
    solve: (batch: { values: Float64Array; offsets: Float64Array }) => T,
  ): T | null {
    try {
      return solve({ values: this.games.values, offsets: new Float64Array(this.games.offsets) });
    } catch {
      // Any error that bigints do not cure comes again from `alone`.
      return null;
    }
  }

  private alone(start: number, end: number): Outcome<bigint> {
    const stream = new StreamSolver();
    for (const piece of this.games.pieces(start, end)) stream.push(piece);
    return stream.solve({ bigint: true });
  }
}
