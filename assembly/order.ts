// Rows of like length share a vector, which wastes few lanes and keeps the loops predictable.
import { LONGEST_IN_I32 } from "./lanes";
import { get, OFFSETS, ORDER, rowLength, set, WORK_A } from "./memory";

const BUCKETS = LONGEST_IN_I32 + 2;
const BUCKET_STARTS = WORK_A;

/** Fills ORDER with the rows' indices, shortest first, and repeats the last to fill its vector. */
export function sortByLength(count: i32): void {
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

// One bucket for each length, and one for all the rows that are too long for lanes.
function bucketOf(row: i32): i32 {
  return min(rowLength(row), BUCKETS - 1);
}

function countingSort(count: i32): void {
  memory.fill(BUCKET_STARTS, 0, (BUCKETS + 1) * 4);
  for (let row = 0; row < count; row++) addTo(bucketOf(row) + 1, 1);
  for (let bucket = 1; bucket < BUCKETS; bucket++) {
    addTo(bucket, get<i32>(BUCKET_STARTS, bucket - 1));
  }
  for (let row = 0; row < count; row++) set<i32>(ORDER, addTo(bucketOf(row), 1), row);
}

// Returns the bucket's start as it was.
function addTo(bucket: i32, amount: i32): i32 {
  const start = get<i32>(BUCKET_STARTS, bucket);
  set<i32>(BUCKET_STARTS, bucket, start + amount);
  return start;
}
