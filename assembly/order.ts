// Rows of like length share a vector, which wastes few lanes and keeps the loops predictable.
import { LONGEST_IN_I32 } from "./lanes/crossovers";
import {
  dropped,
  OFFSETS,
  ORDER,
  rowLength,
  RowRef,
  rowRef,
  valueCount,
  WORK_A,
  WORK_B,
} from "./memory";

// One bucket for each length. The last has the rows too long for lanes, then those past the end.
const LAST_BUCKET = LONGEST_IN_I32 + 1;
// Each row's bucket, and each bucket's place in ORDER. Both count bytes, as rows do.
const BUCKETS = WORK_A;
const PLACES = WORK_B;

/** Whether the rows differ in length, so that ORDER may differ from the order of the window. */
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
 * Fills ORDER with `count` rows. Those of up to LONGEST_IN_I32 values come first, from the
 * shortest up. Longer rows follow unsorted, as they lie in the window. The last row is repeated to
 * fill its vector. `isAlike` says that all have one length.
 */
export function sortShortRows(count: i32, isAlike: bool): void {
  const end = rowRef(count);
  isReordered = !isAlike;
  let rows = i32x4(0, 4, 8, 12);
  for (let at: usize = 0; at < end; at += 16) {
    v128.store(at, rows, ORDER);
    if (!isAlike) {
      const lengths = i32x4.sub(storedLengths(at), i32x4.splat(dropped));
      const isPastEnd = i32x4.ge_s(rows, i32x4.splat(<i32>end));
      const buckets = i32x4.min_u(v128.or(lengths, isPastEnd), i32x4.splat(LAST_BUCKET));
      v128.store(at, i32x4.shl(buckets, 2), BUCKETS);
    }
    rows = i32x4.add(rows, i32x4.splat(16));
  }
  if (!isAlike) countingSort(end);
  const last = v128.load32_splat(end, ORDER - 4);
  v128.store(end, last, ORDER);
  v128.store(end, last, ORDER + 16);
}

// Four rows a turn, which takes two fifths off its time.
function countingSort(end: RowRef): void {
  memory.fill(PLACES, 0, (LAST_BUCKET + 2) * 4);
  for (let row: RowRef = 0; row < end; row += 16) {
    // A bucket's rows move the next bucket's place.
    takePlace(bucketOf(row) + 4);
    takePlace(bucketOf(row + 4) + 4);
    takePlace(bucketOf(row + 8) + 4);
    takePlace(bucketOf(row + 12) + 4);
  }
  for (let bucket = 0, place = 0; bucket <= LAST_BUCKET * 4; bucket += 4) {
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
