// The judges' format: a count and then that many values, however they are wrapped. Some inputs
// start with the number of such rows.
import { InputError, onLine } from "../../text/input-error";
import type { Games, Values } from "../games";
import type { Input } from "../input";
import type { Reader, ReadOptions } from "../reader";
import type { Integer } from "../row/value";
import { LineRows } from "./rows";

const GREATEST_COUNT = 2 ** 26;

/** Follows the counts through a stream of numbers, and throws where they do not hold. */
export class Counts {
  // Undefined until the number of rows has been read.
  private rowsLeft: number | undefined;
  private valuesLeft: number = 0;
  private rows: string = "";
  private count: number = 0;
  private countLine: number = 0;

  constructor(private readonly hasSeveral: boolean) {
    this.rowsLeft = hasSeveral ? undefined : 1;
  }

  /** Takes the numbers of a line, and adds those that are values to `games`. */
  take(numbers: Values, line: number, games?: Games): void {
    for (let at = 0; at < numbers.length;) {
      const length = Math.min(this.valuesLeft, numbers.length - at);
      if (length === 0 && !this.takeCount(numbers[at++], line)) continue;
      games?.add(length === numbers.length ? numbers : numbers.slice(at, at + length));
      at += length;
      this.valuesLeft -= length;
      // A lone row waits for the end, since values after it would put its count in doubt.
      if (this.valuesLeft === 0 && this.hasSeveral) games?.end();
    }
  }

  end(games?: Games): void {
    const { count, countLine, valuesLeft, rowsLeft } = this;
    if (valuesLeft > 0) {
      throw onLine(
        countLine,
        `the count is ${count}, but the values after it number ${count - valuesLeft}.`,
      );
    }
    if (rowsLeft !== 0) {
      throw new InputError(
        this.rows === ""
          ? "line 1: expected a count, but the input is empty."
          : `the input ends with ${rowsLeft} of its cases still to come.`,
      );
    }
    if (!this.hasSeveral) games?.end();
  }

  // Whether it counts values, and not rows.
  private takeCount(count: Integer, line: number): boolean {
    if (this.rowsLeft === 0) {
      const limit = this.rows || `the count of ${this.count} on line ${this.countLine}`;
      throw onLine(line, `there are more values than ${limit}.`);
    }
    if (count < 0 || count > GREATEST_COUNT) {
      throw onLine(line, `the count is ${count}, and must be from 0 to ${GREATEST_COUNT}.`);
    }
    if (this.rowsLeft === undefined) {
      this.rowsLeft = Number(count);
      this.rows = `line ${line}'s number of cases, ${count}, allows`;
      return false;
    }
    this.count = Number(count);
    this.valuesLeft = this.count;
    this.countLine = line;
    this.rowsLeft--;
    return true;
  }
}

/** Reads one row or, where the problem's format says so, as many as the input starts by saying. */
export function countedReader(input: Input, { format }: ReadOptions): Reader {
  const rows = new LineRows(input, false);
  const counts = new Counts(format?.mostRows !== undefined);

  function next(games: Games): boolean {
    const lineEnd = input.lineEnd();
    // A judge's row is often one line of any length.
    const end = lineEnd ?? input.pieceEnd();
    if (end === undefined) return false;
    counts.take(rows.read(end) ?? [], input.line, games);
    if (lineEnd === undefined) input.at = end;
    else input.passBreakAt(end);
    return true;
  }
  return { next, end: (games) => counts.end(games) };
}
