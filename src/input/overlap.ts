// Whether arrays have memory in common.
import type { TypedArray } from "../types";

/** Whether an array overlaps a given one. Reading its buffer is slow, so the caller does it once. */
type OverlapTest = (other: TypedArray, buffer: ArrayBufferLike) => boolean;

/** The test for an array that may be written to. It leaves the array as it was. */
export function overlapTest(writable: TypedArray): OverlapTest {
  const own = writable.buffer;
  const mayHaveClones = isShared(own);
  // A batch's rows are often views of one buffer, which then needs only one probe.
  let separate: ArrayBufferLike | undefined;

  return (other, buffer) => {
    const mayBeSame = buffer === own || (mayHaveClones && buffer !== separate && isShared(buffer));
    if (!mayBeSame) return false;
    const from = Math.max(writable.byteOffset, other.byteOffset);
    if (from >= endOf(writable) || from >= endOf(other)) return false;
    if (buffer === own || areClones(own, buffer, from)) return true;
    separate = buffer;
    return false;
  };
}

function endOf(array: TypedArray): number {
  return array.byteOffset + array.byteLength;
}

function isShared(buffer: ArrayBufferLike): boolean {
  return buffer[Symbol.toStringTag] === "SharedArrayBuffer";
}

// Shared memory that was posted or cloned twice has two buffers. Only writes can tell, and they are
// undone. Another thread may be changing the watched byte, but not to 256 given values in a row.
function areClones(writable: ArrayBufferLike, other: ArrayBufferLike, at: number): boolean {
  const [written, watched] = [writable, other].map((buffer) => new Uint8Array(buffer, at, 1));
  const before = Atomics.load(written, 0);
  let value = 0;
  while (value < 256 && Atomics.store(written, 0, value) === Atomics.load(watched, 0)) value++;
  Atomics.store(written, 0, before);
  return value === 256;
}
