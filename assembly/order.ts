// Rows of like length share a vector, which wastes few lanes and keeps the loops predictable.
import { LONGEST_IN_I32, LONGEST_THINNED_IN_I32 } from "./lanes/crossovers";
import { OFFSETS, ORDER, rowLength, RowRef, rowRef, valueCount, WORK_A, WORK_B } from "./memory";

// Each length has a bucket, until it passes LONGEST_IN_I32. From there on, 2^5 lengths share one.
const SHARING_BITS = 5;
// Each row's bucket, and each bucket's place in ORDER. Both count bytes, as rows do.
const BUCKETS = WORK_A;
const PLACES = WORK_B;

/** Whether ORDER may differ from the order of the window. */
export let isReordered = false;

/** The row at this place in ORDER. */
export function orderedRow(place: i32): RowRef {
  return load<RowRef>(rowRef(place), ORDER);
}

/** Row k of those from byte `at` of ORDER on. */
export function rowIn(at: usize, k: usize): RowRef {
  return load<RowRef>(at + 4 * k, ORDER);
}

/** Whether `count` rows all have one length. */
export function areAlike(count: i32): bool {
  const end = rowRef(count);
  const length = v128.load32_splat(OFFSETS + 4);
  // This turns most ragged windows away at once.
  if (valueCount(count) != valueCount(1) * count) return false;
  let differences = i32x4.splat(0);
  let row: RowRef = 0;
  for (; row + 16 <= end; row += 16) {
    differences = v128.or(differences, v128.xor(storedLengths(row), length));
  }
  if (v128.any_true(differences)) return false;
  for (; row < end; row += 4) if (rowLength(row) != rowLength(0)) return false;
  return true;
}

function storedLengths(row: RowRef): v128 {
  return i32x4.sub(v128.load(row, OFFSETS + 4), v128.load(row, OFFSETS));
}

/**
 * Fills ORDER with `count` rows, from the shortest up. Beyond LONGEST_IN_I32 + 1 values the order is
 * only rough, and beyond LONGEST_THINNED_IN_I32 there is none. The last row is repeated to fill its
 * vector. `isAlike` says that all have one length.
 */
export function sortRows(count: i32, isAlike: bool): void {
  const end = rowRef(count);
  // It has the rows that are too long to sort, then those past the end.
  const lastBucket =
    1 + min(valueCount(count), LONGEST_IN_I32 + (LONGEST_THINNED_IN_I32 >> SHARING_BITS));
  isReordered = !isAlike;
  let rows = i32x4(0, 4, 8, 12);
  for (let at: usize = 0; at < end; at += 16) {
    v128.store(at, rows, ORDER);
    if (!isAlike) {
      const isPastEnd = i32x4.ge_s(rows, i32x4.splat(<i32>end));
      const lengths = v128.or(storedLengths(at), isPastEnd);
      const shared = i32x4.add(i32x4.shr_u(lengths, SHARING_BITS), i32x4.splat(LONGEST_IN_I32));
      const buckets = i32x4.min_u(i32x4.min_u(lengths, shared), i32x4.splat(lastBucket));
      v128.store(at, i32x4.shl(buckets, 2), BUCKETS);
    }
    rows = i32x4.add(rows, i32x4.splat(16));
  }
  if (!isAlike) countingSort(end, lastBucket);
  repeatLast(end);
}

/** Copies `count` rows of ORDER from one place to another. */
export function moveInOrder(to: i32, from: i32, count: i32): void {
  memory.copy(ORDER + rowRef(to), ORDER + rowRef(from), rowRef(count));
}

/** Ends ORDER after `count` rows, once some have been taken out of it. Returns that count. */
export function cutOrder(count: i32): i32 {
  isReordered = true;
  repeatLast(rowRef(count));
  return count;
}

function repeatLast(end: RowRef): void {
  const last = v128.load32_splat(ORDER + end - 4);
  v128.store(end, last, ORDER);
  v128.store(end, last, ORDER + 16);
}

// Four rows a turn, which takes two fifths off its time.
function countingSort(end: RowRef, lastBucket: i32): void {
  memory.fill(PLACES, 0, (lastBucket + 2) * 4);
  for (let row: RowRef = 0; row < end; row += 16) {
    // A bucket's rows move the next bucket's place.
    takePlace(bucketOf(row) + 4);
    takePlace(bucketOf(row + 4) + 4);
    takePlace(bucketOf(row + 8) + 4);
    takePlace(bucketOf(row + 12) + 4);
  }
  for (let bucket = 0, place = 0; bucket <= lastBucket * 4; bucket += 4) {
    place += load<i32>(bucket, PLACES);
    store<i32>(bucket, place, PLACES);
  }
  for (let row: RowRef = 0; row < end; row += 16) {
    const a = takePlace(bucketOf(row));
    const b = takePlace(bucketOf(row + 4));
    const c = takePlace(bucketOf(row + 8));
    const d = takePlace(bucketOf(row + 12));
    store<RowRef>(a, row, ORDER);
    store<RowRef>(b, row + 4, ORDER);
    store<RowRef>(c, row + 8, ORDER);
    store<RowRef>(d, row + 12, ORDER);
  }
}

function bucketOf(row: RowRef): usize {
  return load<usize>(row, BUCKETS);
}

function takePlace(bucket: usize): usize {
  const place = load<usize>(bucket, PLACES);
  store<usize>(bucket, place + 4, PLACES);
  return place;
}
