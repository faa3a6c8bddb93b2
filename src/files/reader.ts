/** Reads one format into a `Games`. Both methods throw an InputError that names the place. */
export interface Reader<Chunk = Buffer> {
  /** Takes the next piece of the input. */
  read(chunk: Chunk): void;
  /** Takes its end. */
  end(): void;
}

/** What the flags ask of a reader, and where its notices go. */
export interface ReadOptions {
  readonly skipLines: number;
  readonly idColumn: boolean;
  readonly notify: (message: string) => void;
}
