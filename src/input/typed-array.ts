// Typed arrays from any realm, read without running any code that a subclass brings.
import type { Row, TypedArray } from "../types";

type Tag = TypedArray[typeof Symbol.toStringTag];
type Constructor = new (buffer: ArrayBufferLike, byteOffset: number, length: number) => TypedArray;

const PROTOTYPE: Int8Array = Object.getPrototypeOf(Int8Array.prototype);

function builtInGetter<T>(key: PropertyKey): (this: TypedArray) => T {
  return Object.getOwnPropertyDescriptor(PROTOTYPE, key)?.get as () => T;
}

const tagGetter = builtInGetter<Tag>(Symbol.toStringTag);
const lengthGetter = builtInGetter<number>("length");

/** The name of the built-in class behind a typed array. */
export function typeTag(array: TypedArray): Tag {
  return tagGetter.call(array);
}

/** The values from `start` up to `end`. Not `subarray`, which runs a subclass's constructor. */
export function view<T extends TypedArray>(array: T, start: number, end: number): T {
  // Making a view costs as much as solving a short row.
  if (end - start === lengthGetter.call(array)) return array;
  const BuiltIn = globalThis[typeTag(array)] as Constructor;
  const byteOffset = array.byteOffset + start * array.BYTES_PER_ELEMENT;
  return new BuiltIn(array.buffer, byteOffset, end - start) as T;
}

/** Whether the array has lost its memory. It then passes for empty, but its methods throw. */
export function isDetached(array: Row): boolean {
  if (!ArrayBuffer.isView(array)) return false;
  try {
    PROTOTYPE.at.call(array, 0);
    return false;
  } catch {
    return true;
  }
}
