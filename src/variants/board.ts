import type { Options, Outcome, Row, Value } from "predict-the-winner";
import { coded, quote, type RowId } from "../errors";
import { readOptions } from "../input/options";
import { exactValue, isRow, wholeRow } from "../input/row";
import { convertOutcome, outcomeOfBigTotal } from "../outcome";
import { fuse } from "../residue/fusion";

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
export function solveBoard<_Big extends boolean = false>(
  board: Board,
  options?: Options<false>,
): Outcome;
/** With `bigint: true`, the results are bigints. */
export function solveBoard<Big extends boolean = false>(
  board: Board,
  options?: Options<Big>,
): Outcome<Value<Big>>;
/** Where `bigint` may be either, so may the results. */
export function solveBoard(board: Board, options?: Options): Outcome<number | bigint>;
export function solveBoard(board: Board, options?: Options): Outcome<number | bigint> {
  const { bigint } = readOptions(options);
  const { rows, stacks } = readBoard(board);
  let total = 0n;
  function residueOf(row: Row, id: RowId): bigint[] {
    const slice = wholeRow(row, id);
    const residue: bigint[] = [];
    for (let at = 0; at < slice.end; at++) {
      const value = exactValue(slice, at);
      fuse(residue, value);
      total += value;
    }
    return residue;
  }

  const residues = Array.from(rows, residueOf);
  // Nobody wants to open a rising pair at a stack's closed end, so those pairs are played last.
  let lastPairs = 0n;
  for (const [index, stack] of stacks.entries()) {
    const residue = residueOf(stack, `stack ${index}`);
    for (let top = residue.length - 1; top >= 1 && residue[top] >= residue[top - 1]; top -= 2) {
      lastPairs += residue[top - 1] - residue[top];
      residue.length = top - 1;
    }
    residues.push(residue);
  }

  // The largest of the rest can always be taken. From the last move back, each turns m into value − m.
  const rest = residues.flat().sort((a, b) => (a < b ? -1 : a > b ? 1 : 0));
  const margin = rest.reduce((after, value) => value - after, lastPairs);
  return convertOutcome(outcomeOfBigTotal(margin, total), bigint, "the board");
}

function readBoard(board: Board): Record<keyof Board, readonly Row[]> {
  function refuse(found: string): never {
    throw coded(
      TypeError,
      "ERR_INVALID_BOARD",
      `A board is { rows, stacks }, each an array of rows, ${found}.`,
    );
  }
  if (typeof board !== "object" || board === null || isRow(board)) refuse(`not ${quote(board)}`);
  const { rows = [], stacks = [], ...others } = board;
  for (const key in others) refuse(`and has no ${quote(key)}`);
  for (const [key, list] of Object.entries({ rows, stacks })) {
    if (!Array.isArray(list)) refuse(`but ${key} is ${quote(list)}`);
  }
  return { rows, stacks };
}
