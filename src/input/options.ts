import { coded, quote } from "../errors";
import type { Options } from "../types";

/** Options with their defaults filled in. */
export type Settings = { -readonly [Key in keyof Options]-?: NonNullable<Options[Key]> };

const DEFAULTS: Readonly<Settings> = { method: "auto", backend: "auto", bigint: false };

const KEYS = Object.keys(DEFAULTS);
const METHODS = ["auto", "memo", "iterative", "bitmask"];
const BACKENDS = ["auto", "wasm", "js"];
const BOOLEANS = [false, true];

/** Checks a caller's options, reading each once. One `Options` value serves every function. */
export function readOptions(options: unknown): Readonly<Settings> {
  if (options === undefined) return DEFAULTS;
  checkOptionKeys(options, KEYS);
  const { method = "auto", backend = "auto", bigint = false } = options as Options;
  checkChoice("method", method, METHODS);
  checkChoice("backend", backend, BACKENDS);
  checkChoice("bigint", bigint);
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
export function invalidOption(message: string): Error {
  return coded(TypeError, "ERR_INVALID_OPTION", message);
}
