import { coded } from "../errors";
import { exactValue, type Slice } from "../input/row";
import { stageFloats } from "../input/stage";

// A ring is written twice, and its sums must still be exact.
const GREATEST_SUM = 2 ** 52;

/**
 * Copies a whole row to the start of `target`, and throws unless doubles are exact on it.
 * `taker` names the caller in an error.
 */
export function copyRow(slice: Slice, target: Float64Array, taker: string): void {
  stageFloats(slice.values, 0, slice.end, target, 0);
  let magnitude = 0;
  for (let at = 0; at < slice.end; at++) {
    // This throws for anything but a bigint, which is then past the limit.
    if (!Number.isSafeInteger(target[at])) exactValue(slice, at);
    magnitude += Math.abs(target[at]);
  }
  if (magnitude <= GREATEST_SUM) return;
  const message = `${taker} takes magnitudes that sum to at most 2^52, and the row exceeds that.`;
  throw coded(RangeError, "ERR_LIMIT_EXCEEDED", message);
}
