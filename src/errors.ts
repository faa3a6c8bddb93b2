import type { ErrorCode } from "./types";

/** An error of the given class that carries a `code`. */
export function coded(
  Kind: new (message: string) => Error,
  code: ErrorCode,
  message: string,
): Error {
  return Object.assign(new Kind(message), { code });
}

/** A value as an error message quotes it: short, and without calling any of its methods. */
export function quote(value: unknown): string {
  if (typeof value === "function") return "a function";
  if (typeof value === "object" && value !== null)
    return Array.isArray(value) ? "an array" : "an object";
  const text = typeof value === "string" ? JSON.stringify(value) : String(value);
  return (
    (text.length > 40 ? `${text.slice(0, 39)}…` : text) + (typeof value === "bigint" ? "n" : "")
  );
}

/** How a message names a row. `index` is its place in a batch, if it is in one. */
export function rowName(index: number | undefined): string {
  return index === undefined ? "the row" : `row ${index}`;
}
