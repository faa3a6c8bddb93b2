import { afterEach, expect, test, vi } from "vitest";
import { crossCheck } from "../../src/testing/index";
import { WasmBackend } from "../../src/backend/wasm/backend";

afterEach(() => vi.restoreAllMocks());

test("it compares every method that admits a row, on both backends", () => {
  const comparedFor = (row) => crossCheck([row]).compared;
  expect(crossCheck([[1, 5, 2], []])).toStrictEqual({ ok: true, compared: 16, disagreements: [] });
  expect([32, 33, 2001, 20_001].map((length) => comparedFor(new Int8Array(length)))).toEqual([
    8, 6, 4, 2,
  ]);
  expect(comparedFor([10n ** 30n])).toBe(2);
});

test("it reports a kernel that is wrong", () => {
  const { classic } = WasmBackend.prototype;
  vi.spyOn(WasmBackend.prototype, "classic").mockImplementation(function (count, held, method) {
    const solved = classic.call(this, count, held, method);
    if (method === "memo" && count === 1 && this.offsets[1] === 3) this.margin[0] += 2;
    return solved;
  });
  const { ok, disagreements } = crossCheck([[1], [1, 5, 2]]);
  expect(ok).toBe(false);
  expect(disagreements).toMatchObject([{ index: 1, row: [1, 5, 2] }]);
  expect(disagreements[0].results.filter(({ margin }) => margin !== -2n)).toMatchObject([
    { method: "memo", backend: "wasm", margin: 0n },
  ]);
});

test.each([
  ["in any batch", [[1], [1, 5, 2]], (lengths) => lengths.size > 1],
  [
    "only where all rows have one length",
    [[1, 5, 2], [1], [7, 7]],
    (lengths) => lengths.size === 1,
  ],
])("it reports a batch kernel that is wrong %s", (_, rows, isWrong) => {
  const { solve } = WasmBackend.prototype;
  vi.spyOn(WasmBackend.prototype, "solve").mockImplementation(function (count, held) {
    const declined = solve.call(this, count, held);
    const lengths = Array.from({ length: count }, (_, k) => this.offsets[k + 1] - this.offsets[k]);
    if (count > 1 && lengths[1] === 3 && isWrong(new Set(lengths))) this.margin[1] += 2;
    return declined;
  });
  const { compared, disagreements } = crossCheck(rows);
  expect(compared).toBe(8 * rows.length);
  expect(disagreements.map(({ row }) => row)).toEqual([[1, 5, 2]]);
  expect(disagreements[0].results.filter(({ margin }) => margin !== -2n)).toMatchObject([
    { method: "auto", backend: "wasm", inBatch: true, margin: 0n },
  ]);
});

test("it refuses bad input, and names the row", () => {
  expect(() => crossCheck([[1], [1, 0.5]])).toThrow(
    expect.objectContaining({
      message: expect.stringContaining("Position 1 of row 1 is 0.5"),
      rowIndex: 1,
    }),
  );
  expect(() => crossCheck([1, 5, 2])).toThrow(
    "Expected an array or a typed array as row 0, not 1.",
  );
  expect(() => crossCheck("rows")).toThrow("crossCheck takes an array of rows");
});
