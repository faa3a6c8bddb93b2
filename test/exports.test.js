import { expect, test } from "vitest";
import * as library from "../src/index";

test("the main entry exports the documented names and no others", () => {
  expect(Object.keys(library).sort()).toEqual([
    "StreamSolver",
    "bestMove",
    "bestMoveBatch",
    "getBackend",
    "limits",
    "optimalPlay",
    "optimalPlayBatch",
    "predictTheWinner",
    "solve",
    "solveBatch",
  ]);
  expect(Object.isFrozen(library.limits)).toBe(true);
});

test("WASM is the default backend", () => {
  expect(library.getBackend()).toStrictEqual({ name: "wasm" });
});

test("options may be left out", () => {
  expect(library.solve([1, 5, 2])).toStrictEqual({
    winner: "second",
    margin: -2,
    first: 3,
    second: 5,
  });
});
