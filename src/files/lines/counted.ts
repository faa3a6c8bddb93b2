// The judges' format: a count and then that many values, however they are wrapped. Some inputs
// start with the number of such rows.
import { InputError } from "../../text/input-error";
import { gameLines } from "./game-lines";
import { Games } from "../games";
import type { Reader, ReadOptions } from "../reader";
import type { Integer } from "../row/value";

const GREATEST_COUNT = 2 ** 26;

/** Follows the counts through a stream of numbers, and throws where they do not hold. */
export class Counts {
  // Undefined until the number of rows has been read.
  private rowsLeft: number | undefined;
  private valuesLeft: number = 0;
  private rows: string = "";
  private count: number = 0;
  private countLine: number = 0;

  constructor(
    private readonly hasSeveral: boolean,
    private readonly games?: Games,
  ) {
    this.rowsLeft = hasSeveral ? undefined : 1;
  }

  take(value: Integer, line: number): void {
    if (this.valuesLeft > 0) {
      this.games?.push(value);
      this.valuesLeft--;
    } else if (this.rowsLeft === 0) {
      const limit = this.hasSeveral
        ? this.rows
        : `the count of ${this.count} on line ${this.countLine}`;
      throw new InputError(`line ${line}: there are more values than ${limit}.`);
    } else if (value < 0 || value > GREATEST_COUNT) {
      throw new InputError(
        `line ${line}: the count is ${value}, and must be from 0 to ${GREATEST_COUNT}.`,
      );
    } else if (this.rowsLeft === undefined) {
      this.rowsLeft = Number(value);
      this.rows = `line ${line}'s number of cases, ${value}, allows`;
      return;
    } else {
      this.valuesLeft = this.count = Number(value);
      this.countLine = line;
      this.rowsLeft--;
    }
    // A lone row waits for the end, since values after it would put its count in doubt.
    if (this.valuesLeft === 0 && this.hasSeveral) this.games?.end({ line: this.countLine });
  }

  end(): void {
    const { count, countLine, valuesLeft, rowsLeft } = this;
    if (valuesLeft > 0) {
      throw new InputError(
        `line ${countLine}: the count is ${count}, but the values after it number ${count - valuesLeft}.`,
      );
    }
    if (rowsLeft !== 0) {
      throw new InputError(
        this.rows === ""
          ? "line 1: expected a count, but the input is empty."
          : `the input ends with ${rowsLeft} of its cases still to come.`,
      );
    }
    if (!this.hasSeveral) this.games?.end({ line: countLine });
  }
}

/** Reads one row or, with `hasSeveral`, as many as the input starts by saying. */
export function countedReader(games: Games, options: ReadOptions, hasSeveral: boolean): Reader {
  const counts = new Counts(hasSeveral, games);
  const lines = new Games();
  let taken = 0;
  const reader = gameLines(lines, options, () => {
    const { line } = lines.sources[taken];
    for (const value of lines.row(taken++)) counts.take(value, line);
  });
  return {
    read(chunk) {
      reader.read(chunk);
      lines.clear();
      taken = 0;
    },
    end() {
      reader.end();
      counts.end();
    },
  };
}
