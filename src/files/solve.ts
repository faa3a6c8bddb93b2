// The step between reading and writing.
import type { BatchOutcome, ErrorCode, Outcome } from "predict-the-winner";
import { solveBatch, StreamSolver } from "predict-the-winner";
import { bestSides, type RaggedGames } from "../best-sides";
import type { Games } from "./games";
import type { Integer } from "./row/value";

type Outcomes = Record<keyof BatchOutcome<Float64Array>, ArrayLike<Integer>>;

/**
 * The results of some games, with entry k for game k. Only those that are asked for are computed.
 */
export class Results {
  private solved: Outcomes | undefined;

  private readonly batch: RaggedGames;

  constructor(private readonly games: Games) {
    const offsets = games.offsets.subarray(0, games.sources.length + 1);
    this.batch = { values: games.values, offsets };
  }

  /** How each game ends. A record with no game counts as an empty row. */
  get outcomes(): Outcomes {
    return (this.solved ??= this.together() ?? this.oneByOne());
  }

  /** The best first move of each game: 0 for left, 1 for right, and -1 if it is empty. */
  get moves(): ArrayLike<number> {
    if (!this.games.hasLargeValues) return bestSides(this.batch);
    const { offsets } = this.batch;
    return this.games.sources.map((_, k) =>
      offsets[k] === offsets[k + 1] ? -1 : Number(!this.isLeftBest(k)),
    );
  }

  // Undefined where a value or a result is beyond the safe integers,
  // so that each game must go alone.
  private together(): Outcomes | undefined {
    try {
      return this.games.hasLargeValues ? undefined : solveBatch(this.batch);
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

  // Taking the left end leaves the rest to the opponent,
  // whose total there is then their whole total.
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
