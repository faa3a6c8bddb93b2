// The library's methods and backends, held to each other.
import {
  type BackendName,
  getBackend,
  type Method,
  type Row,
  solve,
  solveBatch,
} from "predict-the-winner";
import { coded, quote } from "../errors";
import { outcome } from "../outcome";
import type { CrossCheckReport, Disagreement, MethodResult } from "./types";

const METHODS: readonly Method[] = ["auto", "iterative", "memo", "bitmask"];

/**
 * Solves each row by every method that admits it, on every available backend, and compares.
 * Each row is solved alone and again in batches, where rows share vectors.
 * @example crossCheck([[1, 5, 2]]); // { ok: true, compared: 8, disagreements: [] }
 */
export function crossCheck(rows: readonly Row[]): CrossCheckReport {
  if (!Array.isArray(rows)) {
    const message = `crossCheck takes an array of rows, not ${quote(rows)}.`;
    throw coded(TypeError, "ERR_INVALID_BATCH", message);
  }
  const backends: BackendName[] = getBackend().name === "wasm" ? ["wasm", "js"] : ["js"];
  const ways = METHODS.flatMap((method) => backends.map((backend) => ({ method, backend })));
  const checked = Array.from(rows, (row: Row, index): Disagreement => {
    return { index, row, results: ways.flatMap((way) => resultAlone(row, index, way)) };
  });
  const compared = checked.reduce((count, { results }) => count + results.length, 0);

  for (const way of ways) {
    const admitted = checked.filter(({ results }) =>
      results.some((result) => isBy(way, result) && fitsBatch(result)),
    );
    // A classic method groups its rows by itself, and has the same kernel for all.
    const batches = way.method === "auto" ? [admitted, ...groupsOfAlike(admitted)] : [admitted];
    for (const batch of batches) addBatchResults(batch, way);
  }

  const disagreements = checked.filter(({ results }) => new Set(results.map(keyOf)).size > 1);
  return { ok: disagreements.length === 0, compared, disagreements };
}

type Way = Pick<MethodResult, "method" | "backend">;

const isBy = (way: Way, { method, backend }: Way): boolean =>
  method === way.method && backend === way.backend;

const keyOf = ({ margin, first, second }: MethodResult): string => `${margin} ${first} ${second}`;

const fitsBatch = ({ margin, first, second }: MethodResult): boolean =>
  [margin, first, second].every((result) => BigInt.asIntN(64, result) === result);

// No result if a classic method does not admit the row.
function resultAlone(row: Row, index: number, way: Way): MethodResult[] {
  try {
    return [{ ...way, ...solve(row, { ...way, bigint: true }) }];
  } catch (thrown) {
    const error = thrown as Error & { code?: string };
    if (way.method !== "auto" && error.code === "ERR_LIMIT_EXCEEDED") return [];
    const message = error.message.replace("the row", `row ${index}`);
    throw Object.assign(error, { message, rowIndex: index });
  }
}

// The fastest kernels take only batches whose rows have one length, or whose values are all small.
function groupsOfAlike(checked: readonly Disagreement[]): Disagreement[][] {
  const groups = new Map<string, Disagreement[]>();
  for (const entry of checked) {
    const { length } = entry.row;
    let bound = 0;
    for (const value of entry.row) bound = Math.max(bound, length * Math.abs(Number(value)));
    const key = `${length} ${bound < 2 ** 15 - 1} ${bound < 2 ** 31}`;
    // A row on its own would take the kernel that it has had, so each group starts with one twice.
    if (!groups.has(key)) groups.set(key, [entry]);
    groups.get(key)!.push(entry);
  }
  return [...groups.values()];
}

// A result is added only if it differs from all that this way has given for its row.
function addBatchResults(batch: readonly Disagreement[], way: Way): void {
  const rows = batch.map(({ row }) => row);
  const { margin, first, second } = solveBatch(rows, { ...way, bigint: true });
  for (const [k, { results }] of batch.entries()) {
    const found = { ...way, ...outcome(margin[k], first[k], second[k]), inBatch: true as const };
    const isKnown = results.some((other) => isBy(way, other) && keyOf(other) === keyOf(found));
    if (!isKnown) results.push(found);
  }
}
