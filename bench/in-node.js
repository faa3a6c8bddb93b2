// Measures the workload that the argument gives as JSON, with the C peer too, and prints the times.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { measure } from "./measure.js";
import { PEERS } from "./peers.js";

// The folder is for the C peer and its input.
const { folder, ...workload } = JSON.parse(process.argv[2]);

const inC =
  (...flags) =>
  ({ values, offsets }) => {
    execFileSync("cc", [
      "-O3",
      "-march=native",
      ...flags,
      "bench/peer.c",
      "-o",
      join(folder, "peer"),
    ]);
    writeFileSync(join(folder, "values"), values);
    writeFileSync(join(folder, "offsets"), offsets);
    return () => {
      const printed = execFileSync("./peer", ["values", "offsets"], {
        cwd: folder,
        encoding: "utf8",
      });
      const [ms, digest] = printed.split(" ").map(Number);
      return { ms, digest };
    };
  };

const number = workload.values === "wide" ? "int64_t" : "int32_t";
const peers = {
  ...PEERS,
  "C fusion": inC(),
  "C, same method": inC(`-DMETHOD=${workload.options?.method}`, `-Dnumber=${number}`),
};
console.log(JSON.stringify(measure(workload, peers)));
