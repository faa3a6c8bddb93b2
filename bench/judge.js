// Times 1,000 rows of a right function through `judge`, compiling included, beside `check` on the
// same function with a hand-written main, which starts a process for each row.
import { execFileSync, execSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { transformSync } from "esbuild";
import which from "which";
import { silent, SOLUTIONS, wholeProgram } from "../test/support/solutions.js";

const CLI = resolve("dist/cli.js");

// How a user would build Main.*, and start it.
const BY_HAND = {
  py: ["true", "python3 Main.py"],
  cpp: ["g++ -O2 Main.cpp -o main", "./main"],
  c: ["gcc -O2 -w Main.c -o main -lm", "./main"],
  java: ["javac Main.java", "java Main"],
  go: ["go build -o main Main.go", "./main"],
  rs: ["rustc -O Main.rs -o main", "./main"],
  js: ["true", "node Main.js"],
  ts: ["true", "node Main.cjs"],
};

/** The seconds of both ways, for each language whose toolchain is there. */
export function* judgeTimes(cwd) {
  function seconds(build, ...args) {
    const start = performance.now();
    execSync(build, { cwd });
    execFileSync(
      process.execPath,
      [CLI, args[0], "--runs", "1000", "--seed", "1", ...args.slice(1)],
      { cwd },
    );
    return (performance.now() - start) / 1000;
  }
  writeFileSync(
    join(cwd, "Main.cjs"),
    transformSync(wholeProgram("ts"), { loader: "ts", format: "cjs" }).code,
  );

  for (const [extension, { tool, source }] of Object.entries(SOLUTIONS)) {
    if (tool !== undefined && which.sync(tool, { nothrow: true }) === null) continue;
    writeFileSync(join(cwd, `solution.${extension}`), silent(source));
    writeFileSync(join(cwd, `Main.${extension}`), wholeProgram(extension));
    const [build, start] = BY_HAND[extension];
    yield {
      extension,
      judge: seconds("true", "judge", `solution.${extension}`),
      check: seconds(build, "check", "--", ...start.split(" ")),
    };
  }
}

/** The seconds that a folder of 100 small Python files takes with one job, and with two. */
export function jobTimes(parent) {
  const folder = join(parent, "class");
  mkdirSync(folder);
  for (let k = 0; k < 100; k++) writeFileSync(join(folder, `${k}.py`), silent(SOLUTIONS.py.source));
  return [1, 2].map((jobs) => {
    const start = performance.now();
    execFileSync(process.execPath, [CLI, "judge", folder, "--seed", "1", "--jobs", String(jobs)]);
    return (performance.now() - start) / 1000;
  });
}
