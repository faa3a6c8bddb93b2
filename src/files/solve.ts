// The step between reading and writing.
import {
  type Batch,
  type BatchOutcome,
  bestMoveBatch,
  type Side,
  type Outcome,
  solveBatch,
  StreamSolver,
} from "predict-the-winner";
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
    if (this.outcomes === undefined) {
      this.outcomes = this.together(offsets, (batch) => solveBatch(batch));
    }
    if (this.outcomes === null) return this.alone(offsets[index], offsets[index + 1]);
    const { margin, first, second } = this.outcomes;
    return outcome(margin[index], first[index], second[index]);
  }

  /** The best first move of each game, or undefined where a record has no game or an empty one. */
  moves(): (Side | undefined)[] {
    const { offsets, sources } = this.games;
    // An empty row has no move, so it is left out.
    const ends = offsets.filter((end, k) => end !== offsets[k - 1]);
    const found = this.together(ends, (batch) => bestMoveBatch(batch));
    let next = 0;
    return sources.map((_, k) => {
      if (offsets[k] === offsets[k + 1]) return undefined;
      const isLeft = found
        ? found.index[next++] === 0
        : this.isLeftBest(offsets[k], offsets[k + 1]);
      return isLeft ? "left" : "right";
    });
  }

  private isLeftBest(start: number, end: number): boolean {
    const ifLeft = this.alone(start, start + 1).margin - this.alone(start + 1, end).margin;
    return ifLeft === this.alone(start, end).margin;
  }

  private together<T>(offsets: number[], solve: (batch: Batch) => T): T | null {
    try {
      return solve({ values: this.games.values, offsets: new Float64Array(offsets) });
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
