// A solver may reuse what it returned, so a report keeps a copy.
import type { TypedArray } from "predict-the-winner";
import { quietly } from "../errors";
import { isRow } from "../input/row";
import { typeTag } from "../input/typed-array";
import { OUTCOME_FIELDS } from "./marking";

// A line of moves, or a batch's arrays of results, has this many levels.
const LEVELS = 2;
// A class may give these by getters, which would not work on a copy.
const MARKED_FIELDS = [...OUTCOME_FIELDS, "side"];

/** A plain copy of an answer's arrays and objects. One of its class would lack private fields. */
export function snapshot(answer: unknown): unknown {
  // A getter may throw.
  return quietly(() => copyOf(answer, LEVELS)) ?? answer;
}

function copyOf(value: unknown, levels: number): unknown {
  if (typeof value !== "object" || value === null || levels === 0) return value;
  if (Array.isArray(value)) return Array.from(value, (item) => copyOf(item, levels - 1));
  if (isRow(value)) {
    const BuiltIn = globalThis[typeTag(value as TypedArray)] as Uint8ArrayConstructor;
    return new BuiltIn(value as Uint8Array);
  }
  // A Map, a Date and the like are no answers, and keep their contents out of reach.
  if (Object.prototype.toString.call(value) !== "[object Object]") return value;

  const keys = [...Object.keys(value), ...MARKED_FIELDS].filter((key) => key in value);
  return Object.fromEntries(keys.map((key) => [key, copyOf(Reflect.get(value, key), levels - 1)]));
}
