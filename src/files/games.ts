// The games that have been read but not yet written, packed as `solveBatch` takes them.
import { InputError } from "../text/input-error";
import { Output } from "./output";
import type { Integer } from "./row/value";

const LONGEST_ROW = 2 ** 27;
const ENOUGH_GAMES = 4096;
const PIECE_LENGTH = 2 ** 16;

/** A row's values. In a Float64Array they are safe integers. */
export type Values = Float64Array | readonly Integer[];

/** A record as it came. Its bytes last until the next games are read. */
export interface RawRecord {
  readonly bytes: Buffer;
  readonly start: number;
  readonly end: number;
  /** The names of its fields. Records that have the same names mostly share one array. */
  readonly names: readonly string[];
  /** Whether a JSON record has line breaks. */
  readonly isWrapped?: boolean;
}

/** Where a game came from: its line, and its id or record if those are written back. */
export interface Source {
  readonly line: number;
  readonly id?: string | undefined;
  readonly record?: RawRecord;
  /** A record with no game keeps its place, as an empty row. */
  readonly isMissing?: boolean;
}

/** What it takes to write a CSV file's records back. */
export interface CsvRecords {
  readonly format: "csv";
  /** The header as it came, with the BOM that Excel needs, if the file had one. */
  readonly header: string;
  readonly names: readonly string[];
  readonly delimiter: string;
  readonly lineBreak: string;
}

/** What the records of a file look like. */
export type RecordFormat = CsvRecords | { readonly format: "jsonl" };

/** Readers add values and end games. Values after the last end belong to a game that is under way. */
export class Games {
  /** A value that no double holds stands here as the place of its digits, plus a half. */
  values: Float64Array = new Float64Array(2 ** 16);
  offsets: number[] = [0];
  sources: Source[] = [];
  private size: number = 0;
  // Off the heap, which millions of bigints would fill. A space ends each value.
  private digits: Output = new Output();

  constructor(readonly records?: RecordFormat) {}

  get isFull(): boolean {
    return this.sources.length >= ENOUGH_GAMES;
  }

  /** Adds values to the game that is under way. */
  add(row: Values): void {
    this.reserve(row.length);
    if (row instanceof Float64Array) this.values.set(row, this.size);
    else row.forEach((value, k) => (this.values[this.size + k] = this.asDouble(value)));
    this.size += row.length;
  }

  /** Ends that game, but for the values `left` for the next ones. */
  end(source: Source, left: number = 0): void {
    this.offsets.push(this.size - left);
    this.sources.push(source);
  }

  /** The values from `start` up to `end`, a piece at a time. */
  *pieces(start: number, end: number): Iterable<Values> {
    const digits = this.digits.written();
    const exact = (value: number): Integer =>
      Number.isInteger(value)
        ? value
        : BigInt(digits.toString("latin1", value - 0.5, digits.indexOf(" ", value - 0.5)));
    for (let at = start; at < end; at += PIECE_LENGTH) {
      const piece = this.values.subarray(at, Math.min(at + PIECE_LENGTH, end));
      yield digits.length === 0 || piece.every(Number.isInteger) ? piece : Array.from(piece, exact);
    }
  }

  /** Forgets the games that have ended. */
  clear(): void {
    const underWay = [...this.pieces(this.offsets[this.sources.length], this.size)];
    this.offsets = [0];
    this.sources = [];
    this.size = 0;
    this.digits.clear();
    for (const piece of underWay) this.add(piece);
  }

  private asDouble(value: Integer): number {
    if (typeof value === "number") return value;
    const place = this.digits.size;
    this.digits.text(`${value} `);
    return place + 0.5;
  }

  private reserve(count: number): void {
    const size = this.size + count;
    if (size - this.offsets[this.sources.length] > LONGEST_ROW) {
      throw new InputError(`the row is longer than the limit of ${LONGEST_ROW} values.`);
    }
    if (size <= this.values.length) return;
    const values = new Float64Array(Math.max(size, 2 * this.values.length));
    values.set(this.values.subarray(0, this.size));
    this.values = values;
  }
}
