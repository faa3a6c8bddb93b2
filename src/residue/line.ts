// The line of play of a row that no window takes, because it is too long or its values too large.
// It has the moves that a backend would give. Each function writes their sides to `sides`.
import { WINDOW_VALUES } from "../../assembly/capacity";
import { LineFinder } from "../backend/js/line";
import { isExact } from "../backend/js/survey";
import { exactValue, needsBigints, type Slice } from "../input/row";
import { stageFloats } from "../input/stage";
import { playGreedily } from "./fusion";

/** Plays a row that is longer than a window, if doubles are exact for it. Returns them if so. */
export function playInDoubles(slice: Slice, sides: Uint8Array): Float64Array | undefined {
  const { values, start, end } = slice;
  const length = end - start;
  if (length <= WINDOW_VALUES || needsBigints(values, start, end)) return undefined;
  const doubles = new Float64Array(length);
  stageFloats(values, start, end, doubles, 0);
  if (!isExact(doubles, 0, length)) return undefined;
  new LineFinder(length).markRightMoves(doubles, 0, length, sides.fill(0));
  return doubles;
}

/** Plays any row, or throws at its first invalid value. */
export function playInBigints(slice: Slice, sides: Uint8Array): void {
  const residue: bigint[] = [];
  // Residue value i stands for the group of values from bounds[i] up to bounds[i + 1].
  const bounds = [slice.start];
  for (let at = slice.start; at < slice.end; at++) {
    let value = exactValue(slice, at);
    // Unlike `fuse`, this leaves x = y ≥ z as it is. The backends' groups end at the same places.
    for (let top = residue.length - 1; top >= 1; top -= 2) {
      if (residue[top] < value || residue[top] <= residue[top - 1]) break;
      value -= residue.pop() as bigint;
      value += residue.pop() as bigint;
    }
    residue.push(value);
    bounds[residue.length] = at + 1;
  }
  let moves = 0;
  playGreedily(residue, (group, fromLeft) => {
    const first = moves;
    moves += bounds[group + 1] - bounds[group];
    sides.fill(fromLeft ? 0 : 1, first, moves);
  });
}
