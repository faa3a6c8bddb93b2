import { coded, quote, type RowId } from "../errors";
import type { Options } from "../types";

/** Options with their defaults filled in. */
export type Settings = { readonly [Key in keyof Options]-?: NonNullable<Options[Key]> };

const KEYS = ["method", "backend", "bigint"];
const BATCH_KEYS = [...KEYS, "into"];
const METHODS = ["auto", "memo", "iterative", "bitmask"];
const BACKENDS = ["auto", "wasm", "js"];
const BOOLEANS = [false, true];

const DEFAULTS = settingsOf({});

/** Checks a caller's options, reading each once. One `Options` value serves every function. */
export function readOptions(options: unknown): Settings {
  if (options === undefined) return DEFAULTS;
  checkOptionKeys(options, KEYS);
  return settingsOf(options as Options);
}

/** The same for a batch function, which also takes `into`. That is checked against the batch. */
export function readBatchOptions(options: unknown): { settings: Settings; into?: unknown } {
  if (options === undefined) return { settings: DEFAULTS };
  checkOptionKeys(options, BATCH_KEYS);
  return { settings: settingsOf(options as Options), into: (options as { into?: unknown }).into };
}

function settingsOf({ method = "auto", backend = "auto", bigint = false }: Options): Settings {
  // Searching the choices is a cost to a short row, so the usual values skip it.
  if (method !== "auto") checkChoice("method", method, METHODS);
  if (backend !== "auto") checkChoice("backend", backend, BACKENDS);
  if (typeof bigint !== "boolean") checkChoice("bigint", bigint);
  return { method, backend, bigint };
}

/** Throws unless `options` is an object with no key outside `keys`. */
export function checkOptionKeys(options: unknown, keys: readonly string[]): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw invalidOption(`Options must be an object, not ${quote(options)}.`);
  }
  for (const key in options) {
    if (!keys.includes(key)) {
      throw invalidOption(`Unknown option ${quote(key)}. This function takes ${keys.join(", ")}.`);
    }
  }
}

/** Throws unless the option `key` has one of the `choices` as its value. */
export function checkChoice(
  key: string,
  value: unknown,
  choices: readonly unknown[] = BOOLEANS,
): void {
  if (choices.includes(value)) return;
  const listed = choices.map(quote).join(", ");
  throw invalidOption(`Option ${key} must be one of ${listed}, not ${quote(value)}.`);
}

/** The error for options that cannot be used. */
export function invalidOption(message: string, row?: RowId): Error {
  return coded(TypeError, "ERR_INVALID_OPTION", message, row);
}
