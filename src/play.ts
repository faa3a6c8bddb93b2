// The moves behind an outcome.
import { withBackend } from "./backend/choice";
import { coded, rowName } from "./errors";
import { fuse, playGreedily } from "./residue/fusion";
import { limits } from "./limits";
import { readOptions } from "./input/options";
import { type AnyOutcome, RESULT_NAMES, toResult } from "./outcome";
import { exactValue, type Slice, wholeRow } from "./input/row";
import { solveSlice } from "./solve";
import type { BestMove, Move, Options, Row } from "./types";

/**
 * The best first move, and the margin that each end leads to. Says `"left"` when both are as good.
 * @example bestMove([1, 5, 233, 7]).side; // "left"
 */
export function bestMove(row: Row, options?: Options<false>): BestMove;
export function bestMove(row: Row, options: Options<true>): BestMove<bigint>;
export function bestMove(row: Row, options?: Options): BestMove<number | bigint>;
export function bestMove(row: Row, options?: Options): BestMove<number | bigint> {
  const { backend: choice, bigint } = readOptions(options);
  const slice = wholeRow(row);
  const { ifLeft, ifRight } = withBackend(choice, (backend) =>
    marginsOfMoves(slice, (rest) => solveSlice(backend, rest, "auto")),
  );
  const index = ifLeft >= ifRight ? 0 : slice.end - 1;
  return {
    side: ifLeft >= ifRight ? "left" : "right",
    index,
    value: toResult(exactValue(slice, index), bigint, "best value"),
    marginIfLeft: toResult(ifLeft, bigint, RESULT_NAMES.marginIfLeft),
    marginIfRight: toResult(ifRight, bigint, RESULT_NAMES.marginIfRight),
  };
}

/** The margin that each first move leads to, given a way to solve the rest of the row. */
export function marginsOfMoves(
  slice: Slice,
  outcomeOf: (rest: Slice) => AnyOutcome,
): { ifLeft: bigint; ifRight: bigint } {
  const { start, end, id } = slice;
  if (start === end) {
    const which = typeof id === "number" ? `, and ${rowName(id)} is empty` : "";
    throw coded(RangeError, "ERR_EMPTY_ROW", `An empty row has no move${which}.`, id);
  }
  // In this order, an invalid value is reported at its position in the whole row.
  const afterRight = BigInt(outcomeOf({ ...slice, end: end - 1 }).margin);
  const ifRight = exactValue(slice, end - 1) - afterRight;
  const ifLeft =
    exactValue(slice, start) - BigInt(outcomeOf({ ...slice, start: start + 1 }).margin);
  return { ifLeft, ifRight };
}

/**
 * A whole game in which every move is optimal in its position, in linear time.
 * @example optimalPlay([1, 5, 233, 7]).map((move) => move.value); // [1, 5, 233, 7]
 */
export function optimalPlay(row: Row, options?: Options<false>): Move[];
export function optimalPlay(row: Row, options: Options<true>): Move<bigint>[];
export function optimalPlay(row: Row, options?: Options): Move<number | bigint>[];
export function optimalPlay(row: Row, options?: Options): Move<number | bigint>[] {
  const { bigint } = readOptions(options);
  const slice = wholeRow(row);
  if (slice.end > limits.optimalPlay) {
    const message = `optimalPlay takes at most ${limits.optimalPlay} values, and the row has ${slice.end}.`;
    throw coded(RangeError, "ERR_LIMIT_EXCEEDED", message);
  }

  const values: (number | bigint)[] = [];
  const residue: bigint[] = [];
  // Residue value i stands for the row from bounds[i] up to bounds[i + 1].
  const bounds = new Int32Array(slice.end + 1);
  for (let index = 0; index < slice.end; index++) {
    const value = exactValue(slice, index);
    values.push(toResult(value, bigint, `value at position ${index}`));
    fuse(residue, value);
    bounds[residue.length] = index + 1;
  }

  // Whoever opens a fused stretch is answered from the same side until it is used up.
  const moves: Move<number | bigint>[] = [];
  playGreedily(residue, (fused, fromLeft) => {
    const start = bounds[fused];
    const end = bounds[fused + 1];
    for (let k = 0; k < end - start; k++) {
      const index = fromLeft ? start + k : end - 1 - k;
      const player = moves.length % 2 === 0 ? "first" : "second";
      moves.push({ player, side: fromLeft ? "left" : "right", index, value: values[index] });
    }
  });
  return moves;
}
