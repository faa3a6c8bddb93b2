// Times `batch` on a million games of 20, beside the script that a user would write instead.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { arrayOf, randomInts } from "../test/support/rows.js";

const NUMS = ["--column", "nums"];
const LINES = { kind: "lines", line: (row) => row.join(), flags: ["--output", "margin"] };
const FILES = {
  "plain lines, `--output margin`": LINES,
  "the same, values ±10⁹": { ...LINES, range: [-1e9, 1e9] },
  "the same, values such as `2.3300000e+2`": {
    ...LINES,
    line: (row) => row.map((value) => value.toExponential(7)).join(),
  },
  "CSV, `--column nums`": {
    kind: "csv",
    head: "id,nums\n",
    line: (row, id) => `${id},"[${row.join(", ")}]"`,
  },
  'the same, with `""` in another cell': {
    kind: "csv",
    head: "id,size,nums\n",
    line: (row, id) => `${id},"a 12"" disk","[${row.join(", ")}]"`,
  },
  "JSON Lines, `--column nums`": {
    kind: "json",
    line: (nums, id) => JSON.stringify({ id, size: "large", nums }),
  },
};

/** The best seconds of both in three turns, for each kind of file. */
export function* fileTimes(folder) {
  const file = join(folder, "games.csv");
  for (const [name, format] of Object.entries(FILES)) {
    const { kind, head = "", line, flags = NUMS, range = [0, 1e7] } = format;
    const int = randomInts(486);
    const row = () => arrayOf(20, () => int(...range));
    writeFileSync(file, head + arrayOf(1e6, (id) => `${line(row(), id)}\n`).join(""));
    const commands = {
      batch: ["dist/cli.js", "batch", file, ...flags],
      script: ["bench/script.js", kind, file],
    };
    const best = { batch: Infinity, script: Infinity };
    for (let turn = 0; turn < 3; turn++) {
      const [ours, theirs] = Object.entries(commands).map(([who, args]) => {
        const start = performance.now();
        const output = execFileSync(process.execPath, args, { maxBuffer: 2 ** 30 });
        best[who] = Math.min(best[who], (performance.now() - start) / 1000);
        return output;
      });
      if (!ours.equals(theirs)) throw new Error(`The outputs differ on ${name}.`);
    }
    yield { name, ...best };
  }
}
