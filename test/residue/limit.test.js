// The residue's limit, lowered so that bigints can reach it quickly. limits.test.js has the real
// one.
import { expect, test, vi } from "vitest";
import { expectRefusal, streamOf } from "../support/library.js";
import { exactOutcome } from "../support/oracle.js";

vi.mock("../../src/limits", () => ({ limits: { residue: 4 } }));

test.each([1n, 10n ** 20n])(
  "a full residue of multiples of %d refuses more, and stays whole",
  (unit) => {
    const scaled = (...values) => values.map((value) => BigInt(value) * unit);
    const stream = streamOf(streamOf(scaled(1, 2, 3, 4)).summary());
    for (const chunk of [scaled(5), scaled(4, 5, 6, 7)]) {
      expectRefusal(
        () => stream.push(chunk),
        RangeError,
        "ERR_LIMIT_EXCEEDED",
        "the stream exceeds the limit of 4",
      );
      expect(stream.solve({ bigint: true })).toEqual(exactOutcome(scaled(1, 2, 3, 4)));
    }
    stream.push(scaled(4, 9));
    expect(stream.solve({ bigint: true })).toEqual(exactOutcome(scaled(1, 2, 3, 4, 4, 9)));
  },
);

test("of short pushes, the one that passes the limit is the one refused", () => {
  const stream = streamOf([1], [2], [3], [4]);
  expectRefusal(() => stream.push([5]), RangeError, "ERR_LIMIT_EXCEEDED", "the stream");
  expect(stream.solve().margin).toBe(2);
});
