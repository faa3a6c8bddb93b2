// Copies callers' values into a backend's window. Nothing is refused here: whatever is not a safe
// integer arrives as something that is not one either, and the kernels decline its row.
import { WINDOW_VALUES } from "../../assembly/capacity";
import type { Backend, Held, HeldRows, NarrowArray } from "../backend/interface";
import { readInt64 } from "../backend/int64";
import { needsBigints, type Slice } from "./row";
import { typeTag, view } from "./typed-array";
import type { Row } from "../types";

/** Puts `values` from `start` up to `end` at the start of the window, and says in which view. */
export function stage(backend: Backend, values: Row, start: number, end: number): Held {
  if (!ArrayBuffer.isView(values)) {
    if (stageInts(values, start, end, backend.ints, 0)) return "ints";
    return stageAsFloats(backend, values, start, end);
  }
  const tag = typeTag(values);
  if (tag === "Int32Array" || isNarrow(tag)) {
    backend.ints.set(view(values as Int32Array, start, end));
    return "ints";
  }
  if (tag === "Uint32Array") {
    backend.uints.set(view(values as Uint32Array, start, end));
    return backend.settle(end - start, "uints");
  }
  if (tag === "BigInt64Array" && backend.loadInt64) {
    return backend.loadInt64(view(values as BigInt64Array, start, end));
  }
  return stageAsFloats(backend, values, start, end);
}

function stageAsFloats(backend: Backend, values: Row, start: number, end: number): Held {
  stageFloats(values, start, end, backend.floats, 0);
  return backend.settle(end - start, "floats");
}

/**
 * Makes a row the window's only one, and says in which view.
 * It declines a row that is too long, or that the kernels would probably decline.
 */
export function stageAlone(backend: Backend, { values, start, end }: Slice): Held | undefined {
  if (end - start > WINDOW_VALUES) return undefined;
  backend.offsets[1] = end - start;
  if (ArrayBuffer.isView(values)) return stage(backend, values, start, end);
  if (stageInts(values, start, end, backend.ints, 0)) return "ints";
  return needsBigints(values, start, end) ? undefined : stageAsFloats(backend, values, start, end);
}

/**
 * Stages the `count` rows whose offsets the backend has, without converting them if it can help it.
 */
export function stageRows(backend: Backend, values: Row, start: number, count: number): HeldRows {
  const end = start + backend.offsets[count];
  if (count > 0 && ArrayBuffer.isView(values)) {
    const tag = typeTag(values);
    if (tag === "Uint32Array") {
      backend.uints.set(view(values as Uint32Array, start, end));
      return "uints";
    }
    if (isNarrow(tag)) {
      const narrow = view(values as NarrowArray, start, end);
      if (backend.loadShorts?.(narrow, tag.startsWith("Uint"), count)) return "shorts";
    }
  }
  return stage(backend, values, start, end);
}

/**
 * Like `stageFloats`, but it gives up at a value that is no 32-bit integer,
 * and says if it got through.
 */
export function stageInts(
  values: readonly unknown[],
  start: number,
  end: number,
  target: Backend["ints"],
  at: number,
): boolean {
  // An engine's code for a loop follows the arrays that it has met. Other kinds are kept out of
  // this one, which they would slow for good. `at` reads a value without that effect.
  if (start < end && !isInt32(values.at(start))) return false;
  let k = start;
  // Engines check both arrays anew on every turn of a loop, so each turn takes four values.
  for (; k + 3 < end; k += 4, at += 4) {
    const a = values[k];
    const b = values[k + 1];
    const c = values[k + 2];
    const d = values[k + 3];
    if (!(isInt32(a) && isInt32(b) && isInt32(c) && isInt32(d))) return false;
    target[at] = a;
    target[at + 1] = b;
    target[at + 2] = c;
    target[at + 3] = d;
  }
  for (; k < end; k++) {
    const value = values[k];
    if (!isInt32(value)) return false;
    target[at++] = value;
  }
  return true;
}

const isNumber = (value: unknown): value is number => typeof value === "number";
const isInt32 = (value: unknown): value is number => isNumber(value) && (value | 0) === value;

/** Writes `values` from `start` up to `end` into `target` from `at` on. */
export function stageFloats(
  values: Row,
  start: number,
  end: number,
  target: Float64Array,
  at: number,
): void {
  if (!ArrayBuffer.isView(values)) return stageArray(values, start, end, target, at);
  const tag = typeTag(values);
  if (tag.startsWith("Big")) {
    readInt64(view(values as BigInt64Array, start, end), tag === "BigInt64Array", target, at);
  } else {
    target.set(view(values as Float64Array, start, end), at);
  }
}

// Not `target.set(values)`, which would turn "7", null and true into numbers.
function stageArray(
  values: readonly unknown[],
  start: number,
  end: number,
  target: Float64Array,
  at: number,
): void {
  let k = start;
  // Numbers have a loop of their own, which is written like that of `stageInts` for its reasons.
  for (const last = isNumber(values.at(start)) ? end - 3 : 0; k < last; k += 4, at += 4) {
    const a = values[k];
    const b = values[k + 1];
    const c = values[k + 2];
    const d = values[k + 3];
    if (!(isNumber(a) && isNumber(b) && isNumber(c) && isNumber(d))) break;
    target[at] = a;
    target[at + 1] = b;
    target[at + 2] = c;
    target[at + 3] = d;
  }
  for (; k < end; k++) {
    const value = values[k];
    target[at++] = typeof value === "number" || typeof value === "bigint" ? Number(value) : NaN;
  }
}

function isNarrow(tag: string): boolean {
  return (
    tag === "Uint8Array" ||
    tag === "Int8Array" ||
    tag === "Uint16Array" ||
    tag === "Int16Array" ||
    tag === "Uint8ClampedArray"
  );
}
