/** One game of the input. */
export interface Game {
  readonly id?: string;
  readonly row: (number | bigint)[];
}

/** What the flags ask of a reader, and where its notices go. */
export interface ReadOptions {
  readonly skipLines: number;
  readonly idColumn: boolean;
  readonly notify: (message: string) => void;
}

/**
 * Reads one input format, and yields its games some at a time.
 * Throws an InputError that names the place.
 */
export type Reader = (text: AsyncIterable<string>, options: ReadOptions) => AsyncIterable<Game[]>;
