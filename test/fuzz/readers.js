// One round against the readers: a file in a random dialect must read as its rows, and a damaged
// one must be refused or read digit for digit.
// Neither chunks nor the quick path may change anything.
import assert from "node:assert/strict";
import { WRITERS } from "../../src/files/write";
import { InputError } from "../../src/text/input-error";
import { read, readCarefully } from "../support/read.js";
import { arrayOf, picker } from "../support/rows.js";
import { checkTable } from "../support/tables.js";

const NOISE = [...'019,;\t "[]{}().-+−eEx#|\n\r\0\u00a0\ufeff\ufffd', "000", ",,", ".0", "\n#"];
// How wide a table is depends on where the input was cut.
const OUTPUTS = Object.keys(WRITERS).filter((name) => name !== "table");
const SEPARATORS = [",", ",", ",", ", ", ";", " ", "\t", "|", "; ", ",,"];
const VALUES = ["1", "5", "234", "-7", "0", "12.0", "-2.330e+02", "9007199254740991"];
const ODD_VALUES = [
  "5.",
  "5.00",
  "1.5",
  "1.5e+0",
  "1.5e+2",
  "1.0e+",
  "-0.5e+01",
  "000",
  "05",
  "-0",
  "1.000",
  "NA",
  "",
  "x",
  "9007199254740992",
  "1 2",
  "[3]",
  "np.int64(4)",
];
const BRACKETS = [
  ...Array(6).fill(["", ""]),
  "[]",
  "[]",
  "{}",
  "()",
  "[}",
  ['"[', ']"'],
  '""',
  ["a = [", "]"],
  ["array([", "])"],
];
const IDS = [
  "g",
  "g",
  "1",
  "1",
  "-1",
  '"a;b"',
  "Ann Lee",
  "é",
  "a ",
  " a",
  "#1",
  "# a",
  '"a"',
  '"a,b"',
  "a;b",
  "[a",
  "",
];
const asItIs = (line) => line;
// Each place where a row can stand: what is above it, what is around it, and the options.
const PLACES = [
  ["", asItIs, {}],
  ["1;2\n3;4\n", asItIs, {}],
  ["", asItIs, { idColumn: true }],
  ["a;1;2\n", asItIs, { idColumn: true }],
  ["4\n", asItIs, { input: "judge" }],
  ["", (line) => `[1,${line}]`, { input: "json" }],
  ["nums\n", asItIs, { column: "nums" }],
  ["id,nums\n", (line) => `#1,${line}`, { column: "nums" }],
  ["id,nums\n", (line) => `1,"${line.replaceAll('"', '""')}"`, { column: "nums" }],
  ["nums;id\n", asItIs, { column: "nums" }],
  ["a,b,c\n", asItIs, { column: "a:c" }],
  ["a\tb\tc\n", asItIs, { column: "a:b" }],
  ["", (line) => `{"nums":${line}}`, { column: "nums" }],
  ["", (line) => `{"nums":${JSON.stringify(line)}}`, { column: "nums" }],
];

// As numpy's savetxt writes it.
function withExponent(number) {
  const [, sign, lead, rest] = /^(-?)(\d)(\d*)$/.exec(number);
  return `${sign}${lead}.${rest.padEnd(18, "0")}e+${String(rest.length).padStart(2, "0")}`;
}

/** A file in a random dialect, with its rows, their ids and the options that read it. */
export function randomFile(int) {
  const pick = picker(int);
  const kind = pick(["lines", "lines", "ids", "judge", "json", "list", "span", "records"]);
  const input = kind === "judge" || kind === "json" ? kind : "lines";
  const column = { list: "nums", span: "a:f", records: "nums" }[kind];
  const output = pick([undefined, pick(OUTPUTS)]);
  const idColumn = kind === "ids";
  const value = () =>
    pick([
      int(-9, 99),
      int(-9, 99),
      int(1000, 1e7),
      int(1000, 1e9),
      int(1e13, 1e16 - 1e15) - int(0, 1) * 1e15,
      -int(0, 2 ** 53 - 1) + 0,
      2n ** 53n + BigInt(int(0, 1e9)),
    ]);
  const rows = arrayOf(input === "judge" ? 1 : int(1, 6), () => arrayOf(int(1, 6), value));
  const ids = rows.map((_, k) => (idColumn ? pick(["g", `#${k}`, `${k}`, "é-1"]) : undefined));

  const separator = pick([" ", "  ", "\t", ",", ", ", ";"]);
  const spell = (number) =>
    pick([
      `${number}`,
      `${number}`,
      `"${number}"`,
      `${number}.0`,
      withExponent(number),
      number < 0 ? `−${-number}` : `+${number}`,
    ]);
  function line(row, id) {
    const cells = row
      .map(pick([String, String, spell, withExponent, (number) => `${number}.0`]))
      .join(separator);
    const list = pick([cells, cells, `[${cells}]`]) + separator.repeat(pick([0, 0, 1, 2]));
    return id === undefined ? list : id + separator + list;
  }
  const lines = input === "judge" ? [[rows[0].length], rows[0]] : rows;
  const delimiter = pick([",", ";", "\t", "|"]);
  const note = () => pick(["x", "", "é", "#7", '"a,b;c"', '"a""b"', '"two\nlines"']);
  const comment = () => pick([[], [], [], ["# a note"]]);
  const table = (header, cellsOf) =>
    [header, ...rows.map(cellsOf)].flatMap((cells) => [cells.join(delimiter), ...comment()]);
  const array = (row) => `[${row.join(pick([",", ", ", ",\n  "]))}]`;
  const body =
    {
      json: () => ["[", rows.map(array).join(), "]"],
      records: () =>
        rows.map((row) => `{"id":"]\\"","nums":${pick([array(row), `"${row.join(" ")}"`])}}`),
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
    }[kind]?.() ??
    lines.flatMap((row, k) => [line(row, ids[k]), ...pick([[""], [separator], comment()])]);
  const text = pick(["", "\ufeff"]) + body.join(pick(["\n", "\r\n", "\r"]));

  let damaged = text;
  for (let edits = int(1, 3); edits > 0; edits--) {
    const at = int(0, damaged.length);
    damaged = damaged.slice(0, at) + pick(NOISE) + damaged.slice(at + int(0, 1));
  }
  return {
    text,
    damaged,
    rows,
    ids,
    options: { input, idColumn, column, output, skipLines: 0, moves: int(0, 1) === 0 },
  };
}

/**
 * A few lines that are nearly plain, each in a notation of its own, and the options to read them.
 */
export function mixedFile(int) {
  const pick = picker(int);
  const mostly = (usual, others) => (int(0, 9) > 0 ? usual : pick(others));
  const [head, around, options] = pick(PLACES);
  function line() {
    const separator = pick(SEPARATORS);
    const mark = () => mostly(separator, SEPARATORS);
    const quote = pick(["", "", '"']);
    const value = () => mostly(quote, ['"', ""]) + mostly(pick(VALUES), ODD_VALUES) + quote;
    const values = arrayOf(int(0, 2), () => mark() + value()).join("");
    const [open, close] = pick(BRACKETS);
    const id = options.idColumn ? pick(IDS) + mark() : "";
    return around(id + open + mostly(value(), [""]) + values + mostly("", SEPARATORS) + close);
  }
  return { text: head + arrayOf(int(1, 3), () => `${line()}\n`).join(""), options };
}

/** Reads a text in two chunks with the quick path, and throws unless the careful path agrees. */
export async function readBothWays(text, options, int) {
  const bytes = Buffer.from(text);
  const cut = int(0, bytes.length);
  const found = await read([bytes.subarray(0, cut), bytes.subarray(cut)], options);
  const careful = await readCarefully(text, options);
  assert.deepEqual(found, careful, `the paths differ on ${JSON.stringify(text)}, cut at ${cut}`);
  return found;
}

/** Runs a round, and returns how many files it read. Throws on a misreading or a crash. */
export async function fuzzReaders(int) {
  const { text, damaged, rows, ids, options } = randomFile(int);
  const clean = await readBothWays(text, options, int);
  assert.deepEqual(
    [clean.error, clean.rows, clean.ids],
    [undefined, rows, ids],
    JSON.stringify(text),
  );

  const { rows: found, notices, error } = await readBothWays(damaged, options, int);
  assert.ok(
    error === undefined || error instanceof InputError,
    `${JSON.stringify(damaged)}: ${error?.stack}`,
  );
  const isQuiet = error === undefined && notices.length === 0;
  if (isQuiet && !options.idColumn && !options.column && !/[\d.]e/i.test(damaged)) {
    const numbers = damaged.replace(/^\s*#.*/gm, "").replaceAll("−", "-");
    const written = (pattern) =>
      (numbers.match(pattern) ?? [])
        .map((digits) => BigInt(digits.split(/[.,]/)[0]))
        .slice(options.input === "judge" ? 1 : 0)
        .join();
    // Between semicolons or tabs, 34,0 is one number.
    const readings = [/-?\d+(?:\.0+)?/g, /-?\d+(?:\.0+|,0+(?=[^,\r\n]*[;\t]|[^,\r\n]*$))?/gm];
    const allowed = readings.slice(0, /[;\t]/.test(numbers) ? 2 : 1).map(written);
    assert.ok(allowed.includes(found.flat().join()), JSON.stringify(damaged));
  }
  await checkTable(int);
  const mixed = mixedFile(int);
  await readBothWays(mixed.text, mixed.options, int);
  return 4;
}
