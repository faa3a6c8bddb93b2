import { type BackendName, getBackend, type Method, type Row, solve } from "predict-the-winner";
import { coded, quote } from "../errors";
import type { CrossCheckReport, Disagreement, MethodResult } from "./types";

const METHODS: readonly Method[] = ["auto", "iterative", "memo", "bitmask"];

/**
 * Solves each row by every method that admits it, on every available backend, and compares.
 * @example crossCheck([[1, 5, 2]]); // { ok: true, compared: 8, disagreements: [] }
 */
export function crossCheck(rows: readonly Row[]): CrossCheckReport {
  if (!Array.isArray(rows)) {
    const message = `crossCheck takes an array of rows, not ${quote(rows)}.`;
    throw coded(TypeError, "ERR_INVALID_BATCH", message);
  }
  const backends: BackendName[] = getBackend().name === "wasm" ? ["wasm", "js"] : ["js"];
  const disagreements: Disagreement[] = [];
  let compared = 0;
  for (const [index, row] of rows.entries()) {
    const results = METHODS.flatMap((method) =>
      backends.flatMap((backend) => resultOf(row, index, method, backend)),
    );
    const outcomes = new Set(
      results.map(({ margin, first, second }) => `${[margin, first, second]}`),
    );
    if (outcomes.size > 1) disagreements.push({ index, row, results });
    compared += results.length;
  }
  return { ok: disagreements.length === 0, compared, disagreements };
}

// No result if a classic method does not admit the row.
function resultOf(row: Row, index: number, method: Method, backend: BackendName): MethodResult[] {
  try {
    return [{ method, backend, ...solve(row, { method, backend, bigint: true }) }];
  } catch (thrown) {
    const error = thrown as Error & { code?: string };
    if (method !== "auto" && error.code === "ERR_LIMIT_EXCEEDED") return [];
    const message = error.message.replace("the row", `row ${index}`);
    throw Object.assign(error, { message, rowIndex: index });
  }
}
