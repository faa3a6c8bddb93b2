// A solver may reuse what it returned, so a report keeps a copy.
import { quietly } from "../errors";
import { isRow } from "../input/row";
import { OUTCOME_FIELDS } from "./marking";

// A line of moves, or a batch's arrays of results, has this many levels.
const LEVELS = 2;
// A class may give these by getters, which would not work on a copy.
const MARKED_FIELDS = [...OUTCOME_FIELDS, "side"];

/** A copy of an answer's arrays and objects, which keep their classes. */
export function snapshot(answer: unknown): unknown {
  // A getter may throw.
  return quietly(() => copyOf(answer, LEVELS)) ?? answer;
}

function copyOf(value: unknown, levels: number): unknown {
  if (typeof value !== "object" || value === null || levels === 0) return value;
  if (Array.isArray(value)) return value.map((item) => copyOf(item, levels - 1));
  if (isRow(value)) return Uint8Array.prototype.slice.call(value);
  // A Map, a Date and the like are no answers, and keep their contents out of reach.
  if (Object.prototype.toString.call(value) !== "[object Object]") return value;

  const copy = Object.create(Object.getPrototypeOf(value));
  for (const key of new Set([...Object.keys(value), ...MARKED_FIELDS])) {
    if (!(key in value)) continue;
    const field = copyOf(Reflect.get(value, key), levels - 1);
    Object.defineProperty(copy, key, {
      value: field,
      enumerable: true,
      writable: true,
      configurable: true,
    });
  }
  return copy;
}
