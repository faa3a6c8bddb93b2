// Solves the rows in the window, choosing for each the fastest kernel that is exact.
import { paddedLength, solveInLanes } from "./lanes";
import {
  get,
  MARGINS,
  OFFSETS,
  ORDER,
  rowAddress,
  rowLength,
  set,
  setOutcome,
  VALUES,
  WORK_A,
} from "./memory";
import { greedyMargin, scan, scannedTotal } from "./scan";
import { largestMagnitude } from "./survey";

// The longest rows on which lanes beat the scan, by the sweep in docs/benchmarks.md.
const LONGEST_IN_I32 = 480;
const LONGEST_IN_F64 = 200;
const LONGEST_ALONE = 48;

/** Solves `count` rows and returns how many it declined. A declined row's margin is NaN. */
export function solveRows<S>(count: i32): i32 {
  const largest = largestMagnitude<S>(VALUES, get<i32>(OFFSETS, count));
  if (count == 1 && rowLength(0) > LONGEST_ALONE) return solveAlone<S>(0, largest);

  sortByLength(count);

  let declined = 0;
  for (let at = 0; at < count;) {
    const a = get<i32>(ORDER, at);
    const b = get<i32>(ORDER, at + 1);
    const c = get<i32>(ORDER, at + 2);
    const d = get<i32>(ORDER, at + 3);
    const widthOfFour = paddedLength(rowLength(d));
    const widthOfTwo = paddedLength(rowLength(b));
    if (widthOfFour <= LONGEST_IN_I32 && widthOfFour * largest <= i32.MAX_VALUE) {
      solveInLanes<S, i32>(a, b, c, d, widthOfFour, <i32>largest);
      at += 4;
    } else if (widthOfTwo <= LONGEST_IN_F64 && widthOfTwo * largest <= f64.MAX_SAFE_INTEGER) {
      solveInLanes<S, f64>(a, a, b, b, widthOfTwo, largest);
      at += 2;
    } else {
      declined += solveAlone<S>(a, largest);
      at += 1;
    }
  }
  return declined;
}

// Returns 1 if it declines the row, else 0.
function solveAlone<S>(row: i32, largest: f64): i32 {
  const address = rowAddress<S>(row);
  const length = rowLength(row);
  if (length == 0) {
    setOutcome(row, 0, 0);
    return 0;
  }
  // The window's largest value may belong to another row.
  if (largest * length > f64.MAX_SAFE_INTEGER) largest = largestMagnitude<S>(address, length);
  if (largest * length > f64.MAX_SAFE_INTEGER) {
    set<f64>(MARGINS, row, NaN);
    return 1;
  }
  const margin = greedyMargin(scan<S>(address, length));
  setOutcome(row, margin, scannedTotal);
  return 0;
}

// Rows of like length share a vector, which wastes few lanes and keeps the loops predictable.
// The last row is repeated to fill the last vector.
function sortByLength(count: i32): void {
  let indices = i32x4(0, 1, 2, 3);
  let differences = i32x4.splat(0);
  const length = i32x4.splat(rowLength(0));
  for (let at: usize = 0; at < <usize>count * 4; at += 16) {
    const lengths = i32x4.sub(v128.load(at, OFFSETS + 4), v128.load(at, OFFSETS));
    const isRow = i32x4.lt_s(indices, i32x4.splat(count));
    differences = v128.or(differences, v128.and(v128.xor(lengths, length), isRow));
    v128.store(at, indices, ORDER);
    indices = i32x4.add(indices, i32x4.splat(4));
  }
  if (v128.any_true(differences)) countingSort(count);
  for (let at = count; at < count + 3; at++) set<i32>(ORDER, at, get<i32>(ORDER, count - 1));
}

const BUCKETS = LONGEST_IN_I32 + 2;
const BUCKET_STARTS = WORK_A;

// One bucket for each length, and one for all the rows that are too long for lanes.
function bucketOf(row: i32): i32 {
  return min(rowLength(row), BUCKETS - 1);
}

function countingSort(count: i32): void {
  memory.fill(BUCKET_STARTS, 0, (BUCKETS + 1) * 4);
  for (let row = 0; row < count; row++) addTo(bucketOf(row) + 1, 1);
  for (let bucket = 1; bucket < BUCKETS; bucket++)
    addTo(bucket, get<i32>(BUCKET_STARTS, bucket - 1));
  for (let row = 0; row < count; row++) set<i32>(ORDER, addTo(bucketOf(row), 1), row);
}

// Returns the bucket's start as it was.
function addTo(bucket: i32, amount: i32): i32 {
  const start = get<i32>(BUCKET_STARTS, bucket);
  set<i32>(BUCKET_STARTS, bucket, start + amount);
  return start;
}
