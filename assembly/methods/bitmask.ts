// Recursion over the mask of taken positions. The twin of src/backend/js/bitmask.ts.
import { ZEROS } from "../memory";
import { greater } from "../simd";
import { length, valuesAt, width } from "./group";
import { clearTable, isKnown, resultsOf, setKnown } from "./table";

/** The address of the margins of a group whose rows have at most 32 values. */
export function bitmask<T>(): usize {
  clearTable(length * length);
  // Positions past the row start as taken. Shifting in 64 bits keeps a length of 32 right.
  return moverMargins<T>(<i32>((<i64>-1) << length));
}

function moverMargins<T>(taken: i32): usize {
  if (taken == -1) return ZEROS;
  const left = ctz(~taken);
  const right = 31 - clz(~taken);
  // The free bits are contiguous, so their two ends name the mask.
  const slot = left * length + right;
  const margins = resultsOf(slot);
  if (isKnown(slot)) return margins;

  const afterLeft = moverMargins<T>(taken | (1 << left));
  const afterRight = moverMargins<T>(taken | (1 << right));
  for (let lane: usize = 0; lane < width; lane += 16) {
    const ifLeft = v128.sub<T>(valuesAt(left, lane), v128.load(afterLeft + lane));
    const ifRight = v128.sub<T>(valuesAt(right, lane), v128.load(afterRight + lane));
    v128.store(margins + lane, greater<T>(ifLeft, ifRight));
  }
  setKnown(slot);
  return margins;
}
