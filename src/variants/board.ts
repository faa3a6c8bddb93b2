import type { Options, Outcome, Row } from "predict-the-winner";
import { coded, quote } from "../errors";
import { readOptions } from "../input/options";
import { isRow, wholeRow } from "../input/row";
import { convertOutcome, outcomeOfBigTotal } from "../outcome";
import { fuseExactly } from "../residue/fusion";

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
  const ofRows = Array.from(rows, (row, k) => fuseExactly(wholeRow(row, k)));
  const ofStacks = Array.from(stacks, (stack, k) => fuseExactly(wholeRow(stack, `stack ${k}`)));
  // Nobody wants to open a rising pair at a stack's closed end, so those pairs are played last.
  let lastPairs = 0n;
  for (const { values } of ofStacks) {
    for (let top = values.length - 1; top >= 1 && values[top] >= values[top - 1]; top -= 2) {
      lastPairs += values[top - 1] - values[top];
      values.length = top - 1;
    }
  }

  const pieces = [...ofRows, ...ofStacks];
  const total = pieces.reduce((sum, piece) => sum + piece.total, 0n);
  // The largest of the rest can always be taken.
  // From the last move back, each turns m into value − m.
  const rest = pieces.flatMap(({ values }) => values).sort((a, b) => (a < b ? -1 : a > b ? 1 : 0));
  const margin = rest.reduce((after, value) => value - after, lastPairs);
  return convertOutcome(outcomeOfBigTotal(margin, total), bigint, "the board");
}

function readBoard(board: Board): Record<keyof Board, readonly Row[]> {
  function refuse(found: string): never {
    const message = `A board is { rows, stacks }, each an array of rows, ${found}.`;
    throw coded(TypeError, "ERR_INVALID_BOARD", message);
  }
  if (typeof board !== "object" || board === null || isRow(board)) refuse(`not ${quote(board)}`);
  const { rows = [], stacks = [], ...others } = board;
  for (const key in others) refuse(`and has no ${quote(key)}`);
  for (const [key, list] of Object.entries({ rows, stacks })) {
    if (!Array.isArray(list)) refuse(`but ${key} is ${quote(list)}`);
  }
  return { rows, stacks };
}
