import type { Options, Outcome, Row } from "predict-the-winner";
import type { Backend, Piece } from "../backend/interface";
import { JsBackend } from "../backend/js/backend";
import { coded, quote } from "../errors";
import { readOptions } from "../input/options";
import { isRow, type Slice, wholeRow } from "../input/row";
import { stageAlone } from "../input/stage";
import { add, convertOutcome, outcomeOfTotal, type Whole } from "../outcome";
import { reduceRow } from "../residue/reduce";

// So few values are sorted faster by insertion than by an engine that calls a comparison.
const FEW = 100;

// The backend of the last board, unless it is in use.
let spare: Backend | undefined;

/** Several rows and stacks, played as one game. */
export interface Board {
  /** A move may take either end of any of these. */
  readonly rows?: readonly Row[] | undefined;
  /** A move may take the first value of any of these. */
  readonly stacks?: readonly Row[] | undefined;
}

/**
 * Solves a board. Exact, or it throws.
 * @example solveBoard({ rows: [[1, 5, 2]], stacks: [[4, 9]] }).margin; // 3
 */
export function solveBoard(board: Board, options?: Options<false>): Outcome;
export function solveBoard(board: Board, options: Options<true>): Outcome<bigint>;
export function solveBoard(board: Board, options?: Options): Outcome<number | bigint>;
export function solveBoard(board: Board, options?: Options): Outcome<number | bigint> {
  const { bigint } = readOptions(options);
  const { rows, stacks } = readBoard(board);
  // A getter in a part may solve another board, which then makes a backend of its own.
  const backend = spare ?? new JsBackend();
  spare = undefined;

  let total: Whole = 0;
  const rest: Whole[] = [];
  // What the pairs that are played last give to whoever opens them.
  let margin: Whole = 0;
  for (let k = 0; k < rows.length + stacks.length; k++) {
    const isStack = k >= rows.length;
    const slice = isStack
      ? wholeRow(stacks[k - rows.length], `stack ${k - rows.length}`)
      : wholeRow(rows[k], k);
    const piece = reducePart(backend, slice);
    const { values } = piece;
    total = add(total, piece.total);
    let size = values.length;
    // Nobody wants to open a rising pair at a stack's closed end, so those pairs are played last.
    for (; isStack && size >= 2 && values[size - 1] >= values[size - 2]; size -= 2) {
      margin = add(margin, add(values[size - 2], -values[size - 1]));
    }
    for (let at = 0; at < size; at++) rest.push(values[at]);
  }
  spare = backend;

  // The largest of the rest can always be taken.
  // From the last move back, each turns a margin m into value − m.
  sortRising(rest);
  for (const value of rest) margin = add(value, -margin);
  // Adding 0 turns -0 into 0.
  return convertOutcome(outcomeOfTotal(add(margin, 0), total), bigint, "the board");
}

function reducePart(backend: Backend, slice: Slice): Piece {
  const held = slice.end > 0 ? stageAlone(backend, slice) : undefined;
  return (held && backend.reduce(slice.end, held)) ?? reduceRow(backend, slice);
}

function sortRising(values: Whole[]): void {
  if (values.length > FEW) {
    values.sort((a, b) => (a < b ? -1 : a > b ? 1 : 0));
    return;
  }
  for (let sorted = 1; sorted < values.length; sorted++) {
    const value = values[sorted];
    let at = sorted;
    for (; at > 0 && values[at - 1] > value; at--) values[at] = values[at - 1];
    values[at] = value;
  }
}

function readBoard(board: Board): Record<keyof Board, readonly Row[]> {
  function refuse(found: string): never {
    const message = `A board is { rows, stacks }, each an array of rows, ${found}.`;
    throw coded(TypeError, "ERR_INVALID_BOARD", message);
  }
  if (typeof board !== "object" || board === null || isRow(board)) refuse(`not ${quote(board)}`);
  for (const key of Object.keys(board)) {
    if (key !== "rows" && key !== "stacks") refuse(`and has no ${quote(key)}`);
  }
  const { rows = [], stacks = [] } = board;
  if (!Array.isArray(rows)) refuse(`but rows is ${quote(rows)}`);
  if (!Array.isArray(stacks)) refuse(`but stacks is ${quote(stacks)}`);
  return { rows, stacks };
}
