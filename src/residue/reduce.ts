// A row of any length, through the backend's window to its residue.
import { WINDOW_VALUES } from "../../assembly/capacity";
import type { Backend, Piece } from "../backend/interface";
import { needsBigints, type Slice } from "../input/row";
import { stage, stageFloats } from "../input/stage";
import { limits } from "../limits";
import { fused, fuseExactly, isPeak } from "./fusion";
import { Residue } from "./residue";
import { residueByWalls } from "./walls";

// A declined window is tried again in parts of this length, so only those that must use bigints.
const RETRY_LENGTH = 256;
// Past this, the row is smooth, and reading it twice costs less than holding its residue.
const LARGE_RESIDUE = 8192;

/** Reduces a row, or its values from `start` up to `end`. Throws at the first invalid one. */
export function reduceRow(
  backend: Backend,
  slice: Slice,
  start: number = slice.start,
  end: number = slice.end,
): Residue {
  const residue = new Residue(slice.id, end - start);
  // A longer row has to meet the limit on its residue as it grows, as on the other backend.
  let mayTryWalls = end - start <= limits.residue;
  for (let from = start; from < end; from += WINDOW_VALUES) {
    if (mayTryWalls && from > start && residue.size > LARGE_RESIDUE) {
      mayTryWalls = false;
      const pieces = residueByWalls(backend, slice, from, end);
      for (const piece of pieces ?? []) residue.append(piece);
      if (pieces !== undefined) break;
    }
    appendPart(residue, backend, slice, from, Math.min(from + WINDOW_VALUES, end));
  }
  return residue;
}

// Appends the values from `start` up to `end`, which fit a window.
function appendPart(
  residue: Residue,
  backend: Backend,
  slice: Slice,
  start: number,
  end: number,
): void {
  const isBig = needsBigints(slice.values, start, end);
  const length = end - start;
  const piece = isBig
    ? undefined
    : backend.reduce(length, stage(backend, slice.values, start, end));
  if (piece !== undefined) {
    residue.append(piece);
  } else if (length <= RETRY_LENGTH) {
    residue.append(
      isBig ? fuseExactly(slice, start, end) : reduceSlowly(backend, slice, start, end),
    );
  } else {
    for (let from = start; from < end; from += RETRY_LENGTH) {
      appendPart(residue, backend, slice, from, Math.min(from + RETRY_LENGTH, end));
    }
  }
}

function reduceSlowly({ floats }: Backend, slice: Slice, start: number, end: number): Piece {
  stageFloats(slice.values, start, end, floats, 0);
  return reduceInDoubles(floats, end - start) ?? fuseExactly(slice, start, end);
}

// Plain fusion in place, for values whose sum is too large though each, and each fusion, is safe.
function reduceInDoubles(values: Float64Array, length: number): Piece | undefined {
  let size = 0;
  // The total, in two parts that cannot outgrow doubles.
  let high = 0;
  let low = 0;
  for (let at = 0; at < length; at++) {
    let value = values[at];
    if (!Number.isSafeInteger(value)) return undefined;
    const upper = Math.floor(value / 2 ** 32);
    high += upper;
    low += value - upper * 2 ** 32;
    for (; size >= 2 && isPeak(values[size - 2], values[size - 1], value); size -= 2) {
      value = fused(values[size - 2], values[size - 1], value);
    }
    if (Number.isNaN(value)) return undefined;
    values[size++] = value;
  }
  return { values: values.subarray(0, size), total: (BigInt(high) << 32n) + BigInt(low) };
}
