// One round against the command line's readers: a file in a random dialect must read as its rows,
// and a damaged one must be refused or read digit for digit. The quick path must change nothing.
import assert from "node:assert/strict";
import { InputError } from "../../src/text/input-error";
import { PlainRows } from "../../src/files/plain-rows";
import { read } from "../support/read.js";
import { arrayOf } from "../support/rows.js";

const NOISE = [...'019,;\t "[]{}().-+−eEx#\n\r\0\u00a0\ufeff\ufffd', "000", ",,", ".0"];

/** Runs a round, and returns how many files it read. Throws on a misreading or a crash. */
export async function fuzzReaders(int) {
  const pick = (choices) => choices[int(0, choices.length - 1)];
  const kind = pick(["lines", "lines", "lines", "judge", "json", "list", "span", "records"]);
  const input = kind === "judge" || kind === "json" ? kind : "lines";
  const column = { list: "nums", span: "a:f", records: "nums" }[kind];
  const value = () =>
    pick([
      int(-9, 99),
      int(-9, 99),
      int(1000, 1e9),
      int(1e13, 1e16 - 1e15) - int(0, 1) * 1e15,
      -int(0, 2 ** 53 - 1) + 0,
      2n ** 53n + BigInt(int(0, 1e9)),
    ]);
  const rows = arrayOf(input === "judge" ? 1 : int(1, 6), () => arrayOf(int(1, 6), value));
  const idColumn = kind === "lines" && int(0, 3) === 0;

  const separator = pick([" ", "  ", "\t", ",", ", ", ";"]);
  const spell = (number) =>
    pick([
      `${number}`,
      `${number}`,
      `"${number}"`,
      `${number}.0`,
      number < 0 ? `−${-number}` : `+${number}`,
    ]);
  function line(row) {
    const cells = row.map(pick([String, String, spell, (number) => `${number}.0`])).join(separator);
    return (
      (idColumn ? `g${separator}` : "") +
      pick([cells, cells, `[${cells}]`]) +
      separator.repeat(int(0, 2))
    );
  }
  const lines = input === "judge" ? [[rows[0].length], rows[0]] : rows;
  const delimiter = pick([",", ";", "\t"]);
  const note = () => pick(["x", "", "é", '"a,b;c"', '"a""b"', '"two\nlines"']);
  const table = (header, cellsOf) =>
    [header, ...rows.map(cellsOf)].map((cells) => cells.join(delimiter));
  const body =
    {
      json: () => ["[", rows.map((row) => `[${row}]`).join(), "]"],
      records: () => rows.map((row) => `{"id":"]\\"","nums":[${row}]}`),
      list: () =>
        table(["id", "nums", "note"], (row) => [
          note(),
          `"${line(row).replaceAll('"', '""')}"`,
          note(),
        ]),
      span: () =>
        table(["id", ..."abcdef", "note"], (row) => [
          note(),
          ...arrayOf(6, (k) => row[k] ?? ""),
          note(),
        ]),
    }[kind]?.() ?? lines.flatMap((row) => [line(row), ...pick([[], [], [""], [separator]])]);
  const text = pick(["", "\ufeff"]) + body.join(pick(["\n", "\r\n", "\r"]));

  async function readCut(whole) {
    const bytes = Buffer.from(whole);
    const cut = int(0, bytes.length);
    const chunks = [bytes.subarray(0, cut), bytes.subarray(cut)].filter(({ length }) => length > 0);
    const found = await read(chunks, { input, idColumn, column });
    const { into } = PlainRows;
    PlainRows.into = () => undefined;
    const careful = await read(whole, { input, idColumn, column });
    PlainRows.into = into;
    assert.deepEqual(found, careful, `the paths differ on ${JSON.stringify(whole)}, cut at ${cut}`);
    return found;
  }
  const clean = await readCut(text);
  assert.deepEqual([clean.error, clean.rows], [undefined, rows], JSON.stringify(text));

  let damaged = text;
  for (let edits = int(1, 3); edits > 0; edits--) {
    const at = int(0, damaged.length);
    damaged = damaged.slice(0, at) + pick(NOISE) + damaged.slice(at + int(0, 1));
  }
  const { rows: found, notices, error } = await readCut(damaged);
  assert.ok(
    error === undefined || error instanceof InputError,
    `${JSON.stringify(damaged)}: ${error?.stack}`,
  );
  if (
    error === undefined &&
    notices.length === 0 &&
    !idColumn &&
    !column &&
    !/#|[\d.]e/i.test(damaged)
  ) {
    const written = (damaged.replaceAll("−", "-").match(/-?\d+(?:\.0+)?/g) ?? []).map((digits) =>
      BigInt(digits.split(".")[0]),
    );
    assert.deepEqual(
      found.flat().map(BigInt),
      written.slice(input === "judge" ? 1 : 0),
      JSON.stringify(damaged),
    );
  }
  return 2;
}
