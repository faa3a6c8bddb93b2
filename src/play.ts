// A best line of play for one game.
import { withBackend } from "./backend/choice";
import type { Backend } from "./backend/interface";
import { coded, rowName } from "./errors";
import { readOptions } from "./input/options";
import { exactValue, type Slice, wholeRow } from "./input/row";
import { stageAlone } from "./input/stage";
import { limits } from "./limits";
import { toResult, type Whole } from "./outcome";
import { playInBigints, playInDoubles } from "./residue/line";
import type { Move, Options, Row } from "./types";

/**
 * A whole game in which every move is optimal in its position, in linear time.
 * @example optimalPlay([1, 5, 233, 7]).map((move) => move.value); // [1, 5, 233, 7]
 */
export function optimalPlay(row: Row, options?: Options<false>): Move[];
export function optimalPlay(row: Row, options: Options<true>): Move<bigint>[];
export function optimalPlay(row: Row, options?: Options): Move<number | bigint>[];
export function optimalPlay(row: Row, options?: Options): Move<number | bigint>[] {
  const { backend: choice, bigint } = readOptions(options);
  const slice = wholeRow(row);
  checkLineLength(slice);
  const moves = withBackend(choice, playInWindow, slice) ?? playAlone(slice, bigint);
  if (bigint) for (const move of moves) move.value = BigInt(move.value);
  return moves;
}

/** Throws if a row is too long for its line of play to be listed. */
export function checkLineLength({ start, end, id }: Slice): void {
  if (end - start <= limits.optimalPlay) return;
  const message = `optimalPlay takes at most ${limits.optimalPlay} values, and ${rowName(id)} has ${end - start}.`;
  throw coded(RangeError, "ERR_LIMIT_EXCEEDED", message, id);
}

function playInWindow(backend: Backend, slice: Slice): Move<Whole>[] | undefined {
  const held = stageAlone(backend, slice);
  if (held === undefined || backend.lines(1, held) !== 0) return undefined;
  return listMoves(held === "ints" ? backend.ints : backend.floats, backend.side, slice.end);
}

function playAlone(slice: Slice, bigint: boolean): Move<Whole>[] {
  const sides = new Uint8Array(slice.end);
  const doubles = playInDoubles(slice, sides);
  if (doubles !== undefined) return listMoves(doubles, sides, slice.end);

  const values: Whole[] = [];
  for (let at = 0; at < slice.end; at++) {
    const value = exactValue(slice, at);
    values.push(bigint ? value : toResult(value, false, `value at position ${at}`));
  }
  playInBigints(slice, sides);
  return listMoves(values, sides, slice.end);
}

function listMoves(values: ArrayLike<Whole>, sides: Uint8Array, length: number): Move<Whole>[] {
  const moves: Move<Whole>[] = [];
  for (let turn = 0, left = 0, right = length - 1; turn < length; turn++) {
    const isRight = sides[turn] === 1;
    const index = isRight ? right-- : left++;
    const value = values[index];
    moves.push({
      player: turn % 2 === 0 ? "first" : "second",
      side: isRight ? "right" : "left",
      index,
      // -0 becomes 0.
      value: value === 0 ? 0 : value,
    });
  }
  return moves;
}
