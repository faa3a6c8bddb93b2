// Thins the rows in a vector to shorter ones with the same margins, which lanes then solve.
// docs/algorithms.md has the reasons. Sizes and places count bytes of RUNS.
import { solveVectors } from "../lanes/lanes";
import { lengthsOf, oddLanes, RUNS, VALLEY } from "../lanes/walls";
import { IF_RIGHT, MARGINS, trimRows } from "../memory";
import { rowIn } from "../order";
import { storeOutcome } from "../outcomes";
import { hasTwoLanes, lesser } from "../simd";
import {
  BLOCK_ENTRY,
  BLOCKS,
  findRuns,
  LAST_RUNS,
  runBound,
  RUNS_BEFORE_LAST,
  totalIn,
} from "./runs";

// The lanes in which a block lowers the least run of both parities, on the way from the right.
const RIGHT_FALLS = BLOCKS + 32;

/**
 * Solves the rows from byte `rows` of ORDER on, which have from `shortest` to `longest` values. With
 * `wantsMoves`, it leaves in MARGINS the margin of what the left move leaves, and in IF_RIGHT the
 * same for the right move. Lanes of doubles read the window of i32 if `ints`.
 * Returns the length to which it thinned them.
 *
 * Exact while no run exceeds `runBound`. Lanes of i32 check that, and return 0 if it fails.
 * For lanes of doubles, the caller must know that it holds.
 */
export function solveByThinning<T>(
  ints: bool,
  rows: usize,
  shortest: i32,
  longest: i32,
  wantsMoves: bool,
): i32 {
  // A few blocks are kept whole, and the rest leave two runs each, so the best size is a root.
  const blockSize = <usize>(sqrt(<f64>longest) * 0.2 + 1.25) * 64;
  const inner = <usize>(shortest - 1) * 16;
  const size = (<usize>longest * 16 + 48) & ~63;
  const lengths = lengthsOf<T>(rows);
  const most = findRuns<T>(ints, rows, lengths, inner - (inner % blockSize), size, blockSize);
  const least = markFromRight<T>(((size - 1) / blockSize) * BLOCK_ENTRY);
  if (!hasTwoLanes<T>() && !areWithinBound(least, most, v128.load(LAST_RUNS))) return 0;
  const thinned = thin<T>(size, blockSize);

  const lanes = <i32>(16 / sizeof<T>());
  const isOdd = oddLanes(lengths);
  let start = i32x4.splat(0);
  if (wantsMoves) {
    // Lanes then take each row to have the other parity, as it has after a move.
    trimRows(0, 1);
    solveThinned<T>(rows, thinned, start, v128.load(RUNS_BEFORE_LAST), v128.not(isOdd));
    for (let lane = 0; lane < lanes; lane++) {
      const row = rowIn(rows, lane);
      store<f64>(row << 1, load<f64>(row << 1, MARGINS), IF_RIGHT);
    }
    // For the left move, the first value becomes a pad, which the mover takes.
    start = v128.sub<T>(padOf<T>(), v128.load(RUNS + 16));
  }
  solveThinned<T>(rows, thinned, start, v128.load(LAST_RUNS), isOdd);
  trimRows(0, 0);
  for (let lane = 0; lane < lanes; lane++) {
    const row = rowIn(rows, lane);
    storeOutcome(row, load<f64>(row << 1, MARGINS), totalIn<T>(lane));
  }
  return <i32>(thinned / 16);
}

// The guard. Let B be the bound, which is below 2^29, and take the first run that is beyond ±B.
// The run before it is right, and a value has 32 bits, so its magnitude is at most 2^31 + B. Either
// it fits a lane, or it wraps by 2^32, to a magnitude of at least 2^31 − B. Both exceed B, and every
// run is seen here. So an overflow never passes for a small run.
function areWithinBound(least: v128, most: v128, last: v128): bool {
  const bound = i32x4.splat(runBound<i32>());
  const isLow = i32x4.lt_s(i32x4.min_s(least, last), i32x4.neg(bound));
  return !v128.any_true(v128.or(isLow, i32x4.gt_s(i32x4.max_s(most, last), bound)));
}

// Fills RIGHT_FALLS, from the block at this entry back. Returns the least inner runs.
function markFromRight<T>(lastBlock: usize): v128 {
  let leastOdd = v128.splat<T>(runBound<T>());
  let leastEven = leastOdd;
  for (let block = <isize>lastBlock; block >= 0; block -= BLOCK_ENTRY) {
    const odd = v128.load(block, BLOCKS);
    const even = v128.load(block, BLOCKS + 16);
    v128.store(
      block,
      v128.and(v128.lt<T>(odd, leastOdd), v128.lt<T>(even, leastEven)),
      RIGHT_FALLS,
    );
    leastOdd = lesser<T>(leastOdd, odd);
    leastEven = lesser<T>(leastEven, even);
  }
  return lesser<T>(leastOdd, leastEven);
}

// Keeps a block whole if either wall falls in it at both parities, in any lane, and otherwise only
// its two least runs. Returns the new size, a multiple of four runs, of which the last is free.
function thin<T>(size: usize, blockSize: usize): usize {
  const bound = v128.splat<T>(runBound<T>());
  let leastOdd = bound;
  let leastEven = bound;
  let to: usize = 0;
  for (
    let block: usize = 0, from: usize = 0;
    from < size;
    block += BLOCK_ENTRY, from += blockSize
  ) {
    const odd = v128.load(block, BLOCKS);
    const even = v128.load(block, BLOCKS + 16);
    const falls = v128.and(v128.lt<T>(odd, leastOdd), v128.lt<T>(even, leastEven));
    leastOdd = lesser<T>(leastOdd, odd);
    leastEven = lesser<T>(leastEven, even);
    // The first block is kept even if its runs are at the bound: the left move needs its first.
    if (from == 0 || v128.any_true(v128.or(falls, v128.load(block, RIGHT_FALLS)))) {
      for (let at = from, stop = min(from + blockSize, size); at < stop; at += 32, to += 32) {
        v128.store(to, v128.load(at, RUNS + 16), RUNS + 16);
        v128.store(to, v128.load(at, RUNS + 32), RUNS + 32);
      }
    } else {
      v128.store(to, odd, RUNS + 16);
      v128.store(to, even, RUNS + 32);
      to += 32;
    }
  }
  v128.store(to, bound, RUNS + 16);
  v128.store(to, bound, RUNS + 32);
  v128.store(to, bound, RUNS + 48);
  return (to + 64) & ~63;
}

// Fills MARGINS for the rows that have these first and last runs round `size` bytes of thinned ones.
function solveThinned<T>(rows: usize, size: usize, start: v128, last: v128, isOdd: v128): void {
  const bound = v128.splat<T>(runBound<T>());
  // The last run needs a place of its parity. A row of even length then ends in a pad.
  v128.store(size, v128.bitselect(bound, last, isOdd), RUNS);
  v128.store(size, v128.bitselect(last, v128.sub<T>(padOf<T>(), last), isOdd), RUNS + 16);

  let leastOdd = bound;
  let leastEven = start;
  for (let at: usize = 0; at <= size; at += 32) {
    leastOdd = lesser<T>(leastOdd, v128.load(at, RUNS + 16));
    v128.store(at, v128.add<T>(leastOdd, leastEven), VALLEY + 16);
    leastEven = lesser<T>(leastEven, v128.load(at, RUNS + 32));
    v128.store(at, v128.add<T>(leastOdd, leastEven), VALLEY + 32);
  }
  solveVectors<T>(false, rows, rows, <i32>(size / 16) + 1, false, true, padOf<T>());
}

// No value exceeds it, since each is the sum of two runs.
function padOf<T>(): v128 {
  return v128.splat<T>(2 * runBound<T>());
}
