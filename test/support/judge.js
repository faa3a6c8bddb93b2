import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder, startCli } from "./process.js";
import { SOLUTIONS } from "./solutions.js";

/** Options for a short run that is the same each time. */
export const QUICK = { seed: 1, runs: 25 };

const VERSION_ARGUMENTS = { sh: ["-c", ":"], go: ["version"], javac: ["-version"] };
const works = new Map();

/** Why a tool cannot be used, if it cannot. On a Mac it may be a stub, so it has to run. */
function whyNot(tool) {
  if (process.platform === "win32") return "Windows has no sh or signals";
  if (tool === undefined) return undefined;
  if (!works.has(tool)) {
    works.set(tool, spawnSync(tool, VERSION_ARGUMENTS[tool] ?? ["--version"]).status === 0);
  }
  return works.get(tool) ? undefined : `${tool} is missing or does not run`;
}

/**
 * Skips a test, saying why, unless a POSIX system has the tool.
 * `npm test` needs only Node, but CI must have all.
 */
export function need(tool, skip) {
  const reason = whyNot(tool);
  if (reason === undefined) return;
  if (process.env.CI) throw new Error(`${reason}, and CI skips nothing.`);
  console.warn(`Skipped a test: ${reason}.`);
  skip(reason);
}

/** Like `need`, for tests that run a shell, send signals or judge. */
export const needPosix = ({ skip }) => need(undefined, skip);

/** Like `need`, for the toolchain of a file's extension. */
export const needFor = (name, skip) => need(SOLUTIONS[name.split(".").at(-1)]?.tool, skip);

/** Returns a function that writes files, by name and text, into a new folder. */
export function folderMaker() {
  const root = scratchFolder();
  let made = 0;
  return (files = {}) => {
    const folder = join(root, String(made++));
    mkdirSync(folder);
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
    return folder;
  };
}

/** The reports of `judge` on everything in a folder, by file name. */
export async function judgeAll(cwd, flags = [], env = process.env) {
  const args = ["judge", ".", "--output", "jsonl", "--seed", "1", "--runs", "25", ...flags];
  const { stdout } = await startCli(args, { cwd, env }).ended;
  const reports = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return Object.fromEntries(reports.map((report) => [report.file, report]));
}
