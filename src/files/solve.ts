// The step between reading and writing.
import type { Batch, BatchOutcome, ErrorCode, Outcome } from "predict-the-winner";
import { bestMoveBatch, solveBatch, StreamSolver } from "predict-the-winner";
import type { Games } from "./games";
import type { Integer } from "./row/value";

type Outcomes = Record<keyof BatchOutcome<Float64Array>, ArrayLike<Integer>>;

/** The results of some games, with entry k for game k. Only those that are asked for are computed. */
export class Results {
  private solved: Outcomes | undefined;

  private readonly offsets: Int32Array;

  constructor(private readonly games: Games) {
    this.offsets = games.offsets.subarray(0, games.sources.length + 1);
  }

  /** How each game ends. A record with no game counts as an empty row. */
  get outcomes(): Outcomes {
    return (this.solved ??= this.together(this.offsets, solveBatch) ?? this.oneByOne());
  }

  /** The best first move of each game: 0 for left, above 0 for right, and -1 if it is empty. */
  get moves(): number[] {
    const { offsets } = this;
    // bestMoveBatch refuses an empty row, so those are left out.
    const ends = offsets.filter((end, k) => end !== offsets[k - 1]);
    const found = this.together(ends, bestMoveBatch);
    let next = 0;
    return this.games.sources.map((_, k) => {
      if (offsets[k] === offsets[k + 1]) return -1;
      return found?.index[next++] ?? Number(!this.isLeftBest(k));
    });
  }

  // Undefined where a value or a result is beyond the safe integers, so that each game must go alone.
  private together<T>(offsets: Int32Array, solve: (batch: Batch) => T): T | undefined {
    try {
      return this.games.hasLargeValues ? undefined : solve({ values: this.games.values, offsets });
    } catch (error) {
      if ((error as { code?: ErrorCode }).code !== "ERR_RESULT_TOO_LARGE") throw error;
    }
  }

  private oneByOne(): Outcomes {
    const found = this.games.sources.map((_, game) => this.alone(game, 0));
    return {
      margin: found.map(({ margin }) => margin),
      first: found.map(({ first }) => first),
      second: found.map(({ second }) => second),
    };
  }

  // Taking the left end leaves the rest to the opponent, whose total there is then their whole total.
  private isLeftBest(game: number): boolean {
    return this.alone(game, 1).first === this.alone(game, 0).second;
  }

  // A stream takes the values in pieces, so that few bigints are on the heap at once.
  private alone(game: number, skipped: number): Outcome<bigint> {
    const stream = new StreamSolver();
    for (const piece of this.games.pieces(game)) {
      stream.push(skipped > 0 ? piece.slice(skipped) : piece);
      skipped = 0;
    }
    return stream.solve({ bigint: true });
  }
}
