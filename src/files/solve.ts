// The step between reading and writing.
import {
  type Batch,
  type BatchOutcome,
  bestMoveBatch,
  type Outcome,
  solveBatch,
  StreamSolver,
} from "predict-the-winner";
import type { Games } from "./games";
import type { Integer } from "./row/value";

type Outcomes = Record<keyof BatchOutcome<Float64Array>, ArrayLike<Integer>>;

/** The results of some games, with entry k for game k. Only those that are asked for are computed. */
export class Results {
  private solved: Outcomes | undefined;

  constructor(private readonly games: Games) {}

  /** How each game ends. A record with no game counts as an empty row. */
  get outcomes(): Outcomes {
    return (this.solved ??= this.together(this.games.offsets, solveBatch) ?? this.oneByOne());
  }

  /** The best first move of each game: 0 for left, above 0 for right, and -1 if it is empty. */
  get moves(): number[] {
    const { offsets, sources } = this.games;
    // bestMoveBatch refuses an empty row, so those are left out.
    const ends = offsets.filter((end, k) => end !== offsets[k - 1]);
    const found = this.together(ends, bestMoveBatch);
    let next = 0;
    return sources.map((_, k) => {
      if (offsets[k] === offsets[k + 1]) return -1;
      return found?.index[next++] ?? Number(!this.isLeftBest(offsets[k], offsets[k + 1]));
    });
  }

  // Undefined where a value or a result is beyond the safe integers, so that each game must go alone.
  private together<T>(offsets: number[], solve: (batch: Batch) => T): T | undefined {
    try {
      return solve({ values: this.games.values, offsets });
    } catch {
      // Any error that bigints do not cure comes again from `alone`.
      return undefined;
    }
  }

  private oneByOne(): Outcomes {
    const { offsets, sources } = this.games;
    const found = sources.map((_, k) => this.alone(offsets[k], offsets[k + 1]));
    return {
      margin: found.map(({ margin }) => margin),
      first: found.map(({ first }) => first),
      second: found.map(({ second }) => second),
    };
  }

  private isLeftBest(start: number, end: number): boolean {
    const ifLeft = this.alone(start, start + 1).margin - this.alone(start + 1, end).margin;
    return ifLeft === this.alone(start, end).margin;
  }

  // A stream takes the values in pieces, so that few bigints are on the heap at once.
  private alone(start: number, end: number): Outcome<bigint> {
    const stream = new StreamSolver();
    for (const piece of this.games.pieces(start, end)) stream.push(piece);
    return stream.solve({ bigint: true });
  }
}
