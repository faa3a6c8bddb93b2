// The record scan across many windows. It reads a row twice, but holds nothing that fuses later:
// window by window, a mountain would keep its whole rise only to fuse it away on the fall.
import { WINDOW_VALUES } from "../../assembly/capacity";
import type { Backend, Piece } from "../backend/interface";
import type { Slice } from "../input/row";
import { stage } from "../input/stage";

/** One wall: its floors in pieces, from its own end of the row inward. */
interface Wall {
  readonly pieces: Float64Array[];
  readonly total: bigint;
  /** How many windows it had passed by its last fall. */
  readonly lastFall: number;
}

/**
 * The residue of the values from `start` up to `end`, in pieces, unless the backend declines.
 * There may be 1,024 windows at most, so that their magnitudes sum to less than 2^63.
 */
export function residueByWalls(
  backend: Backend,
  slice: Slice,
  start: number,
  end: number,
): Piece[] | undefined {
  function wallThrough(windows: readonly number[], step: 1 | -1): Wall | undefined {
    const pieces: Float64Array[] = [];
    let [total, floor, lastFall] = [0n, Infinity, 0];
    for (const [k, from] of windows.entries()) {
      const to = Math.min(from + WINDOW_VALUES, end);
      const held = stage(backend, slice.values, from, to);
      const piece = backend.wall?.(to - from, held, step, k === 0);
      const last = piece?.values.at(-1) as number;
      if (piece === undefined || !Number.isSafeInteger(last)) return undefined;
      if (last < floor) [floor, lastFall] = [last, k];
      pieces.push(piece.values.slice(0, -1));
      total += BigInt(piece.total);
    }
    return { pieces: [...pieces, Float64Array.of(floor)], total, lastFall };
  }

  const length = Math.ceil((end - start) / WINDOW_VALUES);
  const windows = Array.from({ length }, (_, k) => start + k * WINDOW_VALUES);
  const left = wallThrough(windows, 1);
  const right = left && wallThrough(windows.slice(left.lastFall).reverse(), -1);
  if (left === undefined || right === undefined) return undefined;

  const size = [...left.pieces, ...right.pieces].reduce((sum, piece) => sum + piece.length, 0);
  // A residue has its row's parity. That decides whether the right wall's last floor belongs.
  if ((size + end - start) % 2 === 1) right.pieces.pop();
  const pieces = [...left.pieces, ...right.pieces.reverse().map((piece) => piece.reverse())];
  return pieces
    .filter((values) => values.length > 0)
    .map((values, k) => ({ values, total: k === 0 ? left.total : 0n }));
}
