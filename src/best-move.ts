// The best first move of one game.
import { withBackend } from "./backend/choice";
import type { Backend } from "./backend/interface";
import { coded, rowName } from "./errors";
import { readOptions } from "./input/options";
import { exactValue, type Slice, wholeRow } from "./input/row";
import { stageAlone } from "./input/stage";
import { type AnyOutcome, RESULT_NAMES, toResult, type Whole } from "./outcome";
import { SHORTEST_FROM_ENDS } from "./residue/ends";
import { solveInParts, solveSlice } from "./solve";
import type { BestMove, Options, Row } from "./types";

/**
 * The best first move, and the margin that each end leads to. Says `"left"` when both are as good.
 * @example bestMove([1, 5, 233, 7]).side; // "left"
 */
export function bestMove(row: Row, options?: Options<false>): BestMove;
export function bestMove(row: Row, options: Options<true>): BestMove<bigint>;
export function bestMove(row: Row, options?: Options): BestMove<number | bigint>;
export function bestMove(row: Row, options?: Options): BestMove<number | bigint> {
  const { backend: choice, bigint } = readOptions(options);
  const move = withBackend(choice, findMove, wholeRow(row));
  if (!bigint && typeof move.value === "number") return move;
  return {
    side: move.side,
    index: move.index,
    value: toResult(move.value, bigint, "best value"),
    marginIfLeft: toResult(move.marginIfLeft, bigint, RESULT_NAMES.marginIfLeft),
    marginIfRight: toResult(move.marginIfRight, bigint, RESULT_NAMES.marginIfRight),
  };
}

function findMove(backend: Backend, slice: Slice): BestMove<Whole> {
  // What is left of a long row may be played from its ends.
  if (slice.end >= SHORTEST_FROM_ENDS) return moveBySolving(backend, slice, solveSlice);
  const held = stageAlone(backend, slice);
  if (held === undefined || backend.solveMoves(1, held) !== 0) {
    return moveBySolving(backend, slice, solveInParts);
  }
  const index = backend.index[0];
  return {
    side: index === 0 ? "left" : "right",
    index,
    // Adding 0 turns -0 into 0.
    value: (held === "ints" ? backend.ints : backend.floats)[index] + 0,
    marginIfLeft: backend.marginIfLeft[0],
    marginIfRight: backend.marginIfRight[0],
  };
}

/** The best move of any row, given a way to solve what each move leaves. */
export function moveBySolving(
  backend: Backend,
  slice: Slice,
  solveRest: (backend: Backend, rest: Slice) => AnyOutcome,
): BestMove<bigint> {
  const { values, start, end, id } = slice;
  if (start === end) {
    const which = typeof id === "number" ? `, and ${rowName(id)} is empty` : "";
    throw coded(RangeError, "ERR_EMPTY_ROW", `An empty row has no move${which}.`, id);
  }
  // In this order, an invalid value is reported at its position in the whole row.
  const afterRight = solveRest(backend, { values, start, end: end - 1, id }).margin;
  const right = exactValue(slice, end - 1);
  const left = exactValue(slice, start);
  const afterLeft = solveRest(backend, { values, start: start + 1, end, id }).margin;
  const marginIfLeft = left - BigInt(afterLeft);
  const marginIfRight = right - BigInt(afterRight);
  return marginIfLeft >= marginIfRight
    ? { side: "left", index: 0, value: left, marginIfLeft, marginIfRight }
    : { side: "right", index: end - start - 1, value: right, marginIfLeft, marginIfRight };
}
