import type { ErrorCode } from "./types";

/** An error of the given class that carries a `code`, and a `rowIndex` if `row` is in a batch. */
export function coded(
  Kind: new (message: string) => Error,
  code: ErrorCode,
  message: string,
  row?: RowId,
): Error {
  return Object.assign(new Kind(message), { code }, typeof row === "number" && { rowIndex: row });
}

/** Runs `work` on a part of a batch. An error about a row then has its number in the whole. */
export function renumbered<T>(work: () => T, numberOf: (row: number) => number): T {
  try {
    return work();
  } catch (thrown) {
    const error = thrown as Error & { code: ErrorCode; rowIndex?: number };
    if (error.rowIndex === undefined) throw error;
    const row = numberOf(error.rowIndex);
    const message = error.message.replace(rowName(error.rowIndex), rowName(row));
    throw coded(error.constructor as ErrorConstructor, error.code, message, row);
  }
}

/** What `work` gives, or undefined if it throws. */
export function quietly<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** A value as an error message quotes it: short, and without calling any of its methods. */
export function quote(value: unknown): string {
  if (typeof value === "function") return "a function";
  if (typeof value === "object" && value !== null) {
    return Array.isArray(value) ? "an array" : "an object";
  }
  const text = typeof value === "string" ? JSON.stringify(value) : String(value);
  const shortened = text.length > 40 ? `${text.slice(0, 39)}…` : text;
  return typeof value === "bigint" ? `${shortened}n` : shortened;
}

/** Which row a message is about: its index in a batch, or words for it. */
export type RowId =
  number | "the row" | "the chunk" | "the stream" | "the board" | `stack ${number}`;

/** How a message names a row. */
export function rowName(id: RowId): string {
  return typeof id === "number" ? `row ${id}` : id;
}
