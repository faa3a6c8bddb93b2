// Tables with awkward names and cells. csv-parse and JSON.parse read what `batch` writes back.
import assert from "node:assert/strict";
import { parse } from "csv-parse/sync";
import { expectedOutcome } from "./oracle.js";
import { read } from "./read.js";
import { arrayOf, picker } from "./rows.js";

const PIECES = [...',;\t|"# \n\r=é\ufffd{[\\', "\r\n", "a", "b", "7", "#1", "nums", "winner"];
const FIELDS = ["winner", "margin", "first", "second"];

/**
 * Writes a random table in a random dialect,
 * and checks that each record comes back with its results.
 */
export async function checkTable(int) {
  const pick = picker(int);
  const text = () => arrayOf(int(0, 4), () => pick(PIECES)).join("");
  const names = arrayOf(int(1, 4), (k) => `${text()}${k}`);
  const place = int(0, names.length);
  names.splice(place, 0, "nums");
  const rows = arrayOf(int(1, 6), () => int(0, 5) && arrayOf(int(0, 5), () => int(-99, 99)));
  const isJson = int(0, 3) === 0;
  const gameOf = (row) => (isJson ? row || null : row ? `[${row.join(", ")}]` : "");
  const records = rows.map((row) => names.map((_, k) => (k === place ? gameOf(row) : text())));
  const results = rows.map((row) =>
    FIELDS.map((field) => (row ? expectedOutcome(row)[field] : null)),
  );

  const lineBreak = pick(["\n", "\r\n", "\r"]);
  const delimiter = pick([",", ";", "\t", "|"]);
  const quotesAll = int(0, 3) === 0;
  const quoted = (cell, mustQuote) =>
    quotesAll || mustQuote || cell.includes(delimiter) || /["\r\n]/.test(cell)
      ? `"${cell.replaceAll('"', '""')}"`
      : cell;
  const objects = records.map((cells) =>
    Object.fromEntries(names.map((name, k) => [name, cells[k]])),
  );
  const lines = isJson
    ? objects.map((object) => JSON.stringify(object, null, pick([0, 0, 1])))
    : [
        // Bare, such a name would make the file JSON, or give it a second header with the column.
        names.map((name) => quoted(name, /^\s*[[{,;|]|nums.*\d/s.test(name))).join(delimiter),
        ...records.map((cells) => cells.map((cell) => quoted(cell)).join(delimiter)),
      ];
  const body = isJson && int(0, 1) ? `[${lines.join()}]` : lines.join(lineBreak);
  const bytes = Buffer.from(pick(["", "\ufeff"]) + body + pick(["", lineBreak]));
  const cut = int(0, bytes.length);
  const { written, error } = await read([bytes.subarray(0, cut), bytes.subarray(cut)], {
    column: "nums",
  });

  const what = `${JSON.stringify(String(bytes))}, cut at ${cut}`;
  assert.equal(error, undefined, `${what}: ${error}`);
  const fieldsOf = (values) => Object.fromEntries(FIELDS.map((field, k) => [field, values[k]]));
  if (isJson) {
    const expected = objects.map((object, k) => ({ ...object, ...fieldsOf(results[k]) }));
    const found = written
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
    return assert.deepEqual(found, expected, what);
  }
  assert.deepEqual(
    parse(written, { delimiter, bom: true, record_delimiter: lineBreak }),
    [
      [...names, ...FIELDS],
      ...records.map((cells, k) => [...cells, ...results[k].map((value) => `${value ?? ""}`)]),
    ],
    what,
  );
}
