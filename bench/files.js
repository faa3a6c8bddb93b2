// Times `batch` on a million games of 20, beside the script that a user would write instead.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { arrayOf, randomInts } from "../test/support/rows.js";

const NUMS = ["--column", "nums"];
const FILES = {
  "plain lines, `--output margin`": {
    kind: "lines",
    line: (row) => row.join(),
    flags: ["--output", "margin"],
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
  for (const [name, { kind, head = "", line, flags = NUMS }] of Object.entries(FILES)) {
    const int = randomInts(486);
    writeFileSync(
      file,
      head +
        arrayOf(
          1e6,
          (id) =>
            `${line(
              arrayOf(20, () => int(0, 1e7)),
              id,
            )}\n`,
        ).join(""),
    );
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
