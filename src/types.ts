/** A typed array of any element type. */
export type TypedArray =
  | Int8Array
  | Uint8Array
  | Uint8ClampedArray
  | Int16Array
  | Uint16Array
  | Int32Array
  | Uint32Array
  | Float32Array
  | Float64Array
  | BigInt64Array
  | BigUint64Array;

/** A game: an array or typed array of safe-integer numbers, bigints of any size, or both. */
export type Row = readonly (number | bigint)[] | TypedArray;

/** Rows of one length, laid end to end. */
export interface PackedBatch {
  readonly values: Row;
  readonly rowLength: number;
}

/** Rows of any lengths, end to end: row i is `values` from `offsets[i]` up to `offsets[i + 1]`. */
export interface RaggedBatch {
  readonly values: Row;
  readonly offsets: Row;
}

/** Many games, in any of the three layouts. */
export type Batch = readonly Row[] | PackedBatch | RaggedBatch;

/** The three O(n²) textbook methods. */
export type ClassicMethod = "memo" | "iterative" | "bitmask";

/** `"auto"` picks the fastest exact kernel. The others run the classic method of that name. */
export type Method = "auto" | ClassicMethod;

/** Where kernels run: in WebAssembly, or in their TypeScript twins. */
export type BackendName = "wasm" | "js";

/** The backend that `"auto"` uses and, for the fallback, why WASM cannot run. */
export type BackendInfo = { name: "wasm" } | { name: "js"; reason: string };

interface AnyOptions<Big extends boolean> {
  /** How `solve`, `solveBatch` and `predictTheWinner` solve. Default: `"auto"`. */
  readonly method?: Method | undefined;
  /** `"auto"`, the default, falls back to TypeScript. `"wasm"` throws where WASM cannot run. */
  readonly backend?: "auto" | BackendName | undefined;
  /** Whether values, totals and margins come back as bigints. Default: `false`. */
  readonly bigint?: Big | undefined;
}

/** The options of every function. `Options<true>` has to say `bigint: true`. */
export type Options<Big extends boolean = boolean> = AnyOptions<Big> &
  ([Big] extends [true] ? { readonly bigint: Big } : unknown);

/** `"first"` is whoever moves now. */
export type Player = "first" | "second";

/** An end of the row. */
export type Side = "left" | "right";

/** How a game ends under best play. */
export interface Outcome<T extends number | bigint = number> {
  winner: Player | "tie";
  /** `first` minus `second`. */
  margin: T;
  /** The first player's total. */
  first: T;
  /** The second player's total. */
  second: T;
}

/** The outcomes of a batch: entry i of each array belongs to row i. */
export interface BatchOutcome<T extends Float64Array | BigInt64Array = Float64Array> {
  margin: T;
  first: T;
  second: T;
}

/** One move of a game. */
export interface Move<T extends number | bigint = number> {
  player: Player;
  side: Side;
  /** The position in the original row. */
  index: number;
  value: T;
}

/** The best opening move, and the margin that each end leads to. */
export interface BestMove<T extends number | bigint = number> extends Omit<Move<T>, "player"> {
  marginIfLeft: T;
  marginIfRight: T;
}

/** The best opening moves of a batch: entry i of each array belongs to row i. */
export interface BatchMoves<T extends Float64Array | BigInt64Array = Float64Array> {
  /** The position to take in the row: 0 for its left end, also where both ends are as good. */
  index: Uint32Array;
  marginIfLeft: T;
  marginIfRight: T;
}

/** The best lines of play of a batch. */
export interface BatchLines {
  /** The side of every move, row after row: 0 for left and 1 for right. */
  side: Uint8Array;
}

/** A snapshot of a `StreamSolver`. Treat it as opaque. It survives `structuredClone` and JSON. */
export interface Summary {
  readonly version: number;
}

/** The `code` of every error that the library throws. */
export type ErrorCode =
  | "ERR_INVALID_ROW"
  | "ERR_INVALID_VALUE"
  | "ERR_NOT_INTEGER"
  | "ERR_UNSAFE_INTEGER"
  | "ERR_INVALID_BATCH"
  | "ERR_INVALID_OFFSETS"
  | "ERR_INVALID_ROW_LENGTH"
  | "ERR_INVALID_RANGE"
  | "ERR_INVALID_BOARD"
  | "ERR_INVALID_COLUMN"
  | "ERR_INVALID_OPTION"
  | "ERR_INVALID_SUMMARY"
  | "ERR_SUMMARY_VERSION"
  | "ERR_EMPTY_ROW"
  | "ERR_INVALID_SOLVER"
  | "ERR_SOLVER_FAULT"
  | "ERR_NO_ROWS"
  | "ERR_LIMIT_EXCEEDED"
  | "ERR_RESULT_TOO_LARGE"
  | "ERR_BACKEND_UNAVAILABLE"
  | "ERR_UNSUPPORTED_SYSTEM";
