// Top-down recursion with a memo, two plies a step. The twin of src/backend/js/memo.ts.
import { ZEROS } from "../memory";
import { greater, lesser } from "../simd";
import { length, valuesAt, width } from "./group";
import { clearTable, isKnown, resultsOf, setKnown } from "./table";

/** The address of the first player's totals in the group. */
export function memo<T>(): usize {
  const rounds = (length + 1) >> 1;
  clearTable(rounds * rounds);
  return moverTotals<T>(0, length - 1);
}

function moverTotals<T>(left: i32, right: i32): usize {
  if (left > right) return ZEROS;
  // After r rounds the row starts at one of 2r + 1 places, so earlier rounds fill r^2 slots.
  const round = (length - 1 - right + left) >> 1;
  const slot = round * round + left;
  const totals = resultsOf(slot);
  if (isKnown(slot)) return totals;

  const afterBoth = moverTotals<T>(left + 1, right - 1);
  const afterTwoLeft = moverTotals<T>(left + 2, right);
  const afterTwoRight = moverTotals<T>(left, right - 2);
  for (let lane: usize = 0; lane < width; lane += 16) {
    const both = v128.load(afterBoth + lane);
    const ifLeft = v128.add<T>(
      valuesAt(left, lane),
      lesser<T>(both, v128.load(afterTwoLeft + lane)),
    );
    const ifRight = v128.add<T>(
      valuesAt(right, lane),
      lesser<T>(both, v128.load(afterTwoRight + lane)),
    );
    v128.store(totals + lane, greater<T>(ifLeft, ifRight));
  }
  setKnown(slot);
  return totals;
}
