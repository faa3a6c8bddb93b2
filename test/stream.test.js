import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { WINDOW_VALUES } from "../assembly/capacity";
import { expectRefusal, MAX, streamOf } from "./support/library.js";
import { exactOutcome, expectedOutcome } from "./support/oracle.js";
import { allRows, arrayOf, randomInts, shapedRow, SHAPES } from "./support/rows.js";

test("a new stream is an empty row", () => {
  expect(streamOf().solve()).toEqual({ winner: "tie", margin: 0, first: 0, second: 0 });
  expect(streamOf(streamOf([]).summary()).solve({ bigint: true })).toEqual(exactOutcome([]));
});

test("every cut of every small row gives the same outcome and summary", () => {
  for (const row of allRows([-1, 0, 2], 7)) {
    const whole = [expectedOutcome(row), streamOf(row).summary()];
    const cuts = arrayOf(row.length + 1, (at) => streamOf(row.slice(0, at), row.slice(at)));
    expect(cuts.map((stream) => [stream.solve(), stream.summary()])).toEqual(cuts.map(() => whole));
  }
});

test("ties fuse in bigints as they do in numbers", () => {
  const scaled = (values) => values.map((value) => BigInt(value) * 10n ** 20n);
  for (const row of allRows([1, 2, 3], 4)) {
    expect(streamOf(scaled(row)).summary().residue.map(BigInt)).toEqual(
      scaled(streamOf(row).summary().residue),
    );
  }
});

test("chunks and summaries of any values mix, with an outcome after each", () => {
  const small = fc.integer({ min: -9, max: 9 });
  const value = fc.oneof(
    { arbitrary: small, weight: 30 },
    { arbitrary: fc.maxSafeInteger(), weight: 2 },
    { arbitrary: fc.bigInt(), weight: 1 },
  );
  const passOn = fc.constantFrom(
    (chunk) => chunk,
    (chunk) => structuredClone(streamOf(chunk).summary()),
    (chunk) => JSON.parse(JSON.stringify(streamOf(chunk).summary())),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.array(value), passOn)), (chunks) => {
      const stream = streamOf();
      const row = [];
      for (const [chunk, pass] of chunks) {
        stream.push(pass(chunk));
        row.push(...chunk);
        expect(stream.solve({ bigint: true })).toEqual(exactOutcome(row));
      }
      expect(stream.summary()).toEqual(streamOf(row).summary());
    }),
    { seed: 486, numRuns: 400 },
  );
});

test.each(Object.keys(SHAPES))("a long %s row in random chunks", (shape) => {
  const int = randomInts(1);
  for (const top of [1e6, 2 ** 44]) {
    const row = shapedRow(int, shape, 20_000, top);
    const stream = streamOf();
    for (let at = 0; at < row.length;) stream.push(row.slice(at, (at += int(0, 700))));
    expect(stream.solve({ bigint: true })).toEqual(exactOutcome(row));
  }
});

test("a total beyond the safe integers needs bigint", () => {
  const stream = streamOf([MAX], [MAX], [1]);
  expectRefusal(() => stream.solve(), RangeError, "ERR_RESULT_TOO_LARGE", /bigint: true/);
  expect(stream.solve({ bigint: true }).first).toBe(2n ** 53n);
});

test.each([1, 9, 47, 48, 49, 2048, 2049])(
  "pushes of %d values, with outcomes between",
  (length) => {
    const int = randomInts(length);
    for (const top of [3, 1e9, MAX]) {
      const row = shapedRow(int, "random", 9000, top);
      const stream = streamOf();
      for (let at = 0; at < row.length;) {
        stream.push(row.slice(at, (at += length)));
        if (int(0, 2000) < length) {
          expect(stream.solve({ bigint: true })).toEqual(exactOutcome(row.slice(0, at)));
        }
      }
      expect(stream.summary()).toEqual(streamOf(row).summary());
    }
  },
);

test("a chunk may be reused once it has been pushed", () => {
  const chunk = Float64Array.of(1, 5);
  const stream = streamOf(chunk);
  chunk.set([233, 7]);
  stream.push(chunk);
  expect(stream.solve().margin).toBe(222);
});

test("a summary never holds -0", () => {
  expect(streamOf([-0]).summary()).toStrictEqual(streamOf([0]).summary());
});

test.each([[[]], [[4, 9]]])("a getter in a chunk may use its stream, which holds %j", (before) => {
  for (const inner of [[], [100, 3, 8]]) {
    const stream = streamOf(before);
    let isFirstRead = true;
    const get = () => {
      if (isFirstRead && inner.length > 0) stream.push(inner);
      else stream.solve();
      isFirstRead = false;
      return 7;
    };
    stream.push(Object.defineProperty([1, 5, 233, 7], 3, { get }));
    expect(stream.solve()).toEqual(expectedOutcome([...before, ...inner, 1, 5, 233, 7]));
  }
});

describe("a refused push changes nothing", () => {
  test.each([0, 1, 2, 3, 4, 5, 6, 7, 8])("with a fraction at position %d", (at) => {
    const stream = streamOf();
    const chunk = [3, 1, 4, 1, 5, 9, 2, 6, 5];
    const push = () => stream.push(chunk.with(at, 0.5));
    expect(push).toThrow(`Position ${at} of`);
    stream.push(chunk.with(at, BigInt(chunk[at])));
    expect(stream.solve()).toEqual(expectedOutcome(chunk));
  });

  test("a bad value, or a getter that throws, late in a short chunk", () => {
    const stream = streamOf([1], [5]);
    expectRefusal(() => stream.push([8, 9, "1"]), TypeError, "ERR_INVALID_VALUE", "Position 2 of");
    const get = () => {
      throw new Error("Not readable");
    };
    expect(() => stream.push(Object.defineProperty([8, 9], 1, { get }))).toThrow("Not readable");
    stream.push([233, 7]);
    expect(stream.solve()).toEqual(expectedOutcome([1, 5, 233, 7]));
  });

  test("a bad value in a later window", () => {
    const stream = streamOf([1, 5]);
    const chunk = arrayOf(WINDOW_VALUES + 5, (k) => k).with(WINDOW_VALUES + 2, 0.5);
    expectRefusal(
      () => stream.push(chunk),
      RangeError,
      "ERR_NOT_INTEGER",
      `Position ${WINDOW_VALUES + 2} of the chunk`,
    );
    for (const notAChunk of [null, 5, "12"]) {
      expectRefusal(() => stream.push(notAChunk), TypeError, "ERR_INVALID_ROW", "as the chunk");
    }
    stream.push([233, 7]);
    expect(stream.solve()).toEqual(expectedOutcome([1, 5, 233, 7]));
  });
});

describe("summaries", () => {
  // Stored by version 1 of the format. Every later release must read these.
  const STORED = [
    [[1, 5, 233, 7], '{"version":1,"total":246,"residue":[1,-221],"checksum":1115311673}'],
    [
      [10n ** 20n, -3, 4],
      '{"version":1,"total":"100000000000000000001","residue":["100000000000000000000",-3,4],"checksum":495526616}',
    ],
  ];

  test.each(STORED)("version 1 of %s is written and read", (row, json) => {
    expect(JSON.stringify(streamOf(row).summary())).toBe(json);
    expect(streamOf([2], JSON.parse(json), [6]).solve({ bigint: true })).toEqual(
      exactOutcome([2, ...row, 6]),
    );
  });

  test("a summary is a snapshot, and can be pushed into its own stream", () => {
    const stream = streamOf([9, 2, 4]);
    const summary = stream.summary();
    stream.push(summary);
    stream.push(summary);
    expect(summary).toEqual(streamOf([9, 2, 4]).summary());
    expect(stream.solve()).toEqual(expectedOutcome([9, 2, 4, 9, 2, 4, 9, 2, 4]));
  });

  test.each([
    [{ version: undefined }, "it has no version"],
    [{ total: 17 }, "its checksum does not match"],
    [{ total: undefined }, "its total is undefined"],
    [{ total: "0x0f" }, 'its total is "0x0f"'],
    [{ total: " 15" }, 'its total is " 15"'],
    [{ total: "15 " }, 'its total is "15 "'],
    [{ total: [15] }, "its total is an array"],
    [{ checksum: undefined }, "its checksum does not match"],
    [{ residue: [9, 2, 6] }, "its checksum does not match"],
    [{ residue: [4, 2, 9] }, "its checksum does not match"],
    [{ residue: [9, 2] }, "its checksum does not match"],
    [{ residue: [9, 2, 4, 0] }, "its checksum does not match"],
    [{ residue: [9, 2.5, 4] }, "its residue[1] is 2.5"],
    [{ residue: "9,2,4" }, "its residue is not an array"],
    [
      { residue: Object.assign([], { length: 2 ** 24 + 1 }) },
      "its residue is not an array of at most 16777216",
    ],
  ])("damage %# is refused", (damage, message) => {
    const stream = streamOf([9, 2, 4]);
    expectRefusal(
      () => stream.push({ ...stream.summary(), ...damage }),
      TypeError,
      "ERR_INVALID_SUMMARY",
      `Not a sound summary: ${message}`,
    );
    expect(stream.solve()).toEqual(expectedOutcome([9, 2, 4]));
  });

  test.each([0, 2, "1"])("version %j is refused", (version) => {
    const summary = { ...streamOf([1]).summary(), version };
    expectRefusal(
      () => streamOf(summary),
      RangeError,
      "ERR_SUMMARY_VERSION",
      "this release reads version 1.",
    );
  });
});
