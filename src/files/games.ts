// The games that have been read but not yet written, packed as `solveBatch` takes them.
import { InputError } from "../text/input-error";
import { Output } from "./output";
import type { Integer } from "./row/value";

const LONGEST_ROW = 2 ** 27;
const ENOUGH_GAMES = 4096;
const PIECE_LENGTH = 2 ** 16;
const NO_SOURCE: Source = {};

/** A row's values. In a Float64Array they are safe integers. */
export type Values = Float64Array | readonly Integer[];

/** What is written back with a game's results: its id, or its record as it came. */
export interface Source {
  readonly id?: string | undefined;
  /** A record with no game keeps its place, as an empty row. */
  readonly isMissing?: boolean;
}

/** A record. Its bytes last until the next games are read. */
export interface RawRecord extends Source {
  readonly bytes: Buffer;
  readonly start: number;
  readonly end: number;
  /**
   * The names of a JSON record's fields. Records that have the same names mostly share one array.
   */
  readonly names?: readonly string[];
  /** Whether a JSON record has line breaks. */
  readonly isWrapped?: boolean;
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

/**
 * Readers add values and end games. Values after the last end belong to a game that is under way.
 */
export class Games {
  /** The values. One beyond the safe integers is NaN here, and only `pieces` has it. */
  values: Float64Array = new Float64Array(2 ** 16);
  /** Game k is the values from `offsets[k]` up to `offsets[k + 1]`. */
  offsets: Int32Array = new Int32Array(ENOUGH_GAMES + 1);
  sources: Source[] = [];
  private size: number = 0;
  // The large values, in order and each followed by a space.
  // Millions of bigints would fill the heap.
  private readonly digits: Output = new Output();
  // Where they start, for each game that has some.
  private readonly digitStarts: Map<number, number> = new Map();

  constructor(readonly records?: RecordFormat) {}

  get isFull(): boolean {
    return this.sources.length >= ENOUGH_GAMES;
  }

  /** Whether any value is beyond the safe integers. */
  get hasLargeValues(): boolean {
    return this.digits.size > 0;
  }

  /** Adds values to the game that is under way. */
  add(row: Values): void {
    this.reserve(row.length);
    if (row instanceof Float64Array) this.values.set(row, this.size);
    else row.forEach((value, k) => (this.values[this.size + k] = this.asDouble(value)));
    this.size += row.length;
  }

  /** Ends that game, but for the values `left` for the next ones. */
  end(source: Source | RawRecord = NO_SOURCE, left: number = 0): void {
    const count = this.sources.push(source);
    const { offsets } = this;
    if (count === offsets.length) this.offsets = grown(offsets, new Int32Array(2 * count));
    this.offsets[count] = this.size - left;
  }

  /** The values of a game, or of the one under way, a piece at a time. */
  *pieces(game: number): Iterable<Values> {
    const digits = this.digits.written();
    let next = this.digitStarts.get(game) as number;
    function exact(value: number): Integer {
      if (!Number.isNaN(value)) return value;
      return BigInt(digits.toString("latin1", next, (next = digits.indexOf(" ", next) + 1)));
    }
    const end = game < this.sources.length ? this.offsets[game + 1] : this.size;
    for (let at = this.offsets[game]; at < end; at += PIECE_LENGTH) {
      const piece = this.values.subarray(at, Math.min(at + PIECE_LENGTH, end));
      yield this.hasLargeValues && piece.includes(NaN) ? Array.from(piece, exact) : piece;
    }
  }

  /** Forgets the games that have ended. */
  clear(): void {
    const underWay = [...this.pieces(this.sources.length)];
    this.digitStarts.clear();
    this.sources = [];
    this.size = 0;
    this.digits.size = 0;
    for (const piece of underWay) this.add(piece);
  }

  private asDouble(value: Integer): number {
    if (typeof value === "number") return value;
    const game = this.sources.length;
    if (!this.digitStarts.has(game)) this.digitStarts.set(game, this.digits.size);
    this.digits.text(`${value} `);
    return NaN;
  }

  private reserve(count: number): void {
    const size = this.size + count;
    if (size - this.offsets[this.sources.length] > LONGEST_ROW) {
      throw new InputError(`the row is longer than the limit of ${LONGEST_ROW} values.`);
    }
    if (size <= this.values.length) return;
    this.values = grown(this.values, new Float64Array(Math.max(size, 2 * this.values.length)));
  }
}

function grown<T extends Float64Array | Int32Array>(array: T, larger: T): T {
  larger.set(array);
  return larger;
}
