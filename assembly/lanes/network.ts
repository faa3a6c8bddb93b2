// The margin of a valley in each lane. A valley is bitonic, so comparisons at halving gaps sort it.
import { greater, lesser } from "../simd";

/** The gap in bytes at which the network for `size` bytes starts. */
export function widestGap(size: usize): usize {
  return 0x80000000 >>> clz(size | 1);
}

/**
 * The alternating sum of `size` bytes of vectors from `start` on, a multiple of four of them,
 * largest value first.
 * Places beyond them count as infinite: they stay where they are, and need no comparison.
 */
export function sortedMargin<T>(start: usize, size: usize, gap: usize): v128 {
  for (; gap >= 256; gap >>= 1) {
    for (let at: usize = 0; at + gap < size; at = ((at | gap) + 64) & ~gap) {
      compareFour<T>(start + at, start + at + gap);
    }
  }

  // The last four gaps, with eight vectors at a time in registers.
  const end = start + size;
  let margin = i32x4.splat(0);
  let at = start;
  for (let isLower = true; at + 64 < end; at += 128, isLower = !isLower) {
    let a = v128.load(at);
    let b = v128.load(at + 16);
    let c = v128.load(at + 32);
    let d = v128.load(at + 48);
    let e = v128.load(at + 64);
    let f = v128.load(at + 80);
    let g = v128.load(at + 96);
    let h = v128.load(at + 112);
    if (isLower && at + 128 < end) {
      a = keepLesser<T>(a, at + 128);
      b = keepLesser<T>(b, at + 144);
      c = keepLesser<T>(c, at + 160);
      d = keepLesser<T>(d, at + 176);
      if (at + 192 < end) {
        e = keepLesser<T>(e, at + 192);
        f = keepLesser<T>(f, at + 208);
        g = keepLesser<T>(g, at + 224);
        h = keepLesser<T>(h, at + 240);
      }
    }
    const low = ofFour<T>(lesser<T>(a, e), lesser<T>(b, f), lesser<T>(c, g), lesser<T>(d, h));
    const high = ofFour<T>(greater<T>(a, e), greater<T>(b, f), greater<T>(c, g), greater<T>(d, h));
    margin = v128.add<T>(margin, v128.add<T>(low, high));
  }
  if (at == end) return margin;
  const last = ofFour<T>(v128.load(at), v128.load(at + 16), v128.load(at + 32), v128.load(at + 48));
  return v128.add<T>(margin, last);
}

function compareFour<T>(low: usize, high: usize): void {
  v128.store(low, keepLesser<T>(v128.load(low), high));
  v128.store(low + 16, keepLesser<T>(v128.load(low + 16), high + 16));
  v128.store(low + 32, keepLesser<T>(v128.load(low + 32), high + 32));
  v128.store(low + 48, keepLesser<T>(v128.load(low + 48), high + 48));
}

/** Compares a vector with the one at `high`, and leaves the greater there. */
export function keepLesser<T>(low: v128, high: usize): v128 {
  const other = v128.load(high);
  v128.store(high, greater<T>(low, other));
  return lesser<T>(low, other);
}

// The last two gaps. Two neighbours in the sorted order add their difference.
function ofFour<T>(a: v128, b: v128, c: v128, d: v128): v128 {
  const low = v128.abs<T>(v128.sub<T>(lesser<T>(a, c), lesser<T>(b, d)));
  return v128.add<T>(low, v128.abs<T>(v128.sub<T>(greater<T>(a, c), greater<T>(b, d))));
}
