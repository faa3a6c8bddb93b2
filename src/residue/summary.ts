// The stored form of a stream. docs/streams.md specifies it, and every later release must read it.
import { coded, quote } from "../errors";
import { limits } from "../limits";
import type { Piece } from "../backend/interface";
import type { Whole } from "../outcome";
import type { Summary } from "../types";

const VERSION = 1;
const MODULUS = 2 ** 31 - 1;

// An integer as JSON keeps it: a number if that is safe, and otherwise its decimal digits.
type Stored = number | string;

interface SummaryV1 extends Summary {
  readonly total: Stored;
  readonly residue: readonly Stored[];
  readonly checksum: number;
}

/** The summary of a row. */
export function writeSummary({ values, total }: Piece): SummaryV1 {
  const residue = Array<Stored>(values.length);
  let sum = addToChecksum(1, total);
  for (let k = 0; k < values.length; k++) {
    residue[k] = toStored(values[k]);
    sum = addToChecksum(sum, values[k]);
  }
  return { version: VERSION, total: toStored(total), residue, checksum: sum };
}

/** A row that plays like the summarised one, and the original's total. Throws if it is not sound. */
export function readSummary(summary: object): { row: Whole[]; total: Whole } {
  const { version, total, residue, checksum } = summary as Record<keyof SummaryV1, unknown>;
  if (version === undefined) throw invalid("it has no version. push() takes a row or a summary");
  if (version !== VERSION) {
    const message = `The summary has version ${quote(version)}, and this release reads version ${VERSION}.`;
    throw coded(RangeError, "ERR_SUMMARY_VERSION", message);
  }
  if (!Array.isArray(residue) || residue.length > limits.residue) {
    throw invalid(`its residue is not an array of at most ${limits.residue} values`);
  }
  const exactTotal = fromStored(total, "total");
  const row = Array.from(residue, (value, k) => fromStored(value, k));
  if (row.reduce<number>(addToChecksum, addToChecksum(1, exactTotal)) !== checksum) {
    throw invalid("its checksum does not match its contents");
  }
  return { row, total: exactTotal };
}

function toStored(value: number | bigint): Stored {
  // Adding 0 turns -0 into 0.
  const number = Number(value) + 0;
  return Number.isSafeInteger(number) ? number : String(value);
}

function fromStored(value: unknown, place: "total" | number): number | bigint {
  if (Number.isSafeInteger(value)) return value as number;
  if (typeof value === "string" && /^-?\d+$/.test(value)) return BigInt(value);
  throw invalid(`its ${place === "total" ? place : `residue[${place}]`} is ${quote(value)}`);
}

function addToChecksum(sum: number, value: number | bigint): number {
  const remainder = typeof value === "number" ? value % MODULUS : Number(value % BigInt(MODULUS));
  return (sum * 48271 + remainder + MODULUS) % MODULUS;
}

function invalid(fault: string): Error {
  return coded(TypeError, "ERR_INVALID_SUMMARY", `Not a sound summary: ${fault}.`);
}
