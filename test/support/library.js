// The library, held to the backend of the running project. `backend: "wasm"` never falls back.
import { expect, inject } from "vitest";
import * as library from "../../src/index";

export const backend = inject("backend");
export const { limits } = library;
export const MAX = Number.MAX_SAFE_INTEGER;

const onBackend = (call) => (input, options) => call(input, { backend, ...options });
export const predictTheWinner = onBackend(library.predictTheWinner);
export const solve = onBackend(library.solve);
export const solveBatch = onBackend(library.solveBatch);
export const bestMove = onBackend(library.bestMove);
export const bestMoveBatch = onBackend(library.bestMoveBatch);
export const optimalPlay = onBackend(library.optimalPlay);
export const optimalPlayBatch = onBackend(library.optimalPlayBatch);

/** A stream that has been given these chunks. */
export function streamOf(...chunks) {
  const stream = new library.StreamSolver({ backend });
  for (const chunk of chunks) stream.push(chunk);
  return stream;
}

/**
 * Expects `call` to throw exactly this class and code, with a message that matches and the
 * `rowIndex` of the row that it names, and the next call to work.
 */
export function expectRefusal(call, Kind, code, message) {
  let error;
  try {
    call();
  } catch (thrown) {
    error = thrown;
  }
  expect(error?.constructor).toBe(Kind);
  expect(error.code).toBe(code);
  expect(error.message).toMatch(message);
  expect(error.rowIndex?.toString()).toBe(/\brow (\d+)/.exec(error.message)?.[1]);
  expect(solve([1, 5, 233, 7]).margin).toBe(222);
}
