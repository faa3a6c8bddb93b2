// Finds and runs compilers.
import { existsSync } from "node:fs";
import { delimiter, isAbsolute, resolve } from "node:path";
import which from "which";
import { InputError } from "../../text/input-error";
import { doesNotCompile, Refusal, uncallable } from "../refusal";
import type { Launch } from "../runners/child";
import type { Workspace } from "../runners/workspace";

const COMPILE_LIMITS = { seconds: 120, megabytes: Infinity };
// All that a solution and its toolchain see of our environment: where tools and packages are.
const FINDS_PACKAGES = [
  /PATH$/,
  /^(?:\w+_)?HOME$/,
  /^(?:PYTHONHOME|PYTHONUSERBASE|VIRTUAL_ENV|SDKROOT|DEVELOPER_DIR|GOROOT|GOCACHE|GOMODCACHE)$/,
  /^(?:CONDA|PYENV|JENV|GOENV|ASDF|MISE|RUSTUP|CCACHE|NIX)_/,
];
const HAS_PATHS = /(?:PATH|HOME|USERBASE|VIRTUAL_ENV)$/;

/** The command for a tool on PATH: the first of `names`, or what the `variable` holds. */
export function findTool(names: readonly string[], variable?: string): string[] {
  const chosen = variable === undefined ? "" : (process.env[variable] ?? "").trim();
  // A variable may hold a path with spaces, or a command such as "ccache gcc".
  const commands = chosen === "" ? names.map((name) => [name]) : [[chosen], chosen.split(/\s+/)];
  for (const [name, ...args] of commands) {
    const path = which.sync(name, { nothrow: true });
    if (path !== null) return [resolve(path), ...args];
  }
  const missing = chosen === "" ? names[0] : `${chosen}, which ${variable} names`;
  throw new Refusal("not-run", `It needs ${missing}, and that is not on PATH.`);
}

/** A command that runs in the workspace, and keeps its temporary files there. */
export function launch(
  { folder }: Workspace,
  command: readonly string[],
  env: NodeJS.ProcessEnv = {},
): Launch {
  const kept = Object.entries(process.env)
    .filter(([name]) => FINDS_PACKAGES.some((pattern) => pattern.test(name)))
    .map(([name, value = ""]) => [name, HAS_PATHS.test(name) ? absolute(value) : value]);
  const chosen = { TMPDIR: folder, ONLINE_JUDGE: "1", ...env };
  return { command, cwd: folder, env: { ...Object.fromEntries(kept), ...chosen } };
}

/** A list of paths as it means the same from the workspace. Java's may end in *. */
export function absolute(paths: string): string {
  if (paths === "") return paths;
  const exists = (path: string): boolean => existsSync(resolve(path.replace(/\*$/, "")));
  return paths
    .split(delimiter)
    .map((path) => (!isAbsolute(path) && exists(path) ? resolve(path) : path))
    .join(delimiter);
}

// Judges let the stack grow to the memory limit, and solutions put whole tables on it.
const WITH_LARGE_STACK =
  'ulimit -c 0; ulimit -s 524288 2>/dev/null || ulimit -s "$(ulimit -H -s)"; exec ./solution';

/** The compiled program `solution`. */
export function launchNative(workspace: Workspace, env?: NodeJS.ProcessEnv): Launch {
  checkMade(workspace, "solution");
  return launch(workspace, ["/bin/sh", "-c", WITH_LARGE_STACK], env);
}

/** Refuses a compiler that did not complain, and yet made no such file. */
export function checkMade(workspace: Workspace, name: string): void {
  if (existsSync(workspace.path(name))) return;
  throw new Refusal("not-run", "The toolchain made nothing of it. Is its compiler only a stub?");
}

/** Runs a tool, and returns its complaints if it fails. */
export async function complaintsOf(
  workspace: Workspace,
  tool: Launch,
): Promise<string | undefined> {
  try {
    const child = workspace.start(tool, ["ignore", "ignore"]);
    const { result: crash, stop } = await child.watch(child.ended, COMPILE_LIMITS);
    await child.kill();
    if (stop === undefined) return crash === undefined ? undefined : child.errors;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  throw new Refusal("compile-error", `Compiling took more than ${COMPILE_LIMITS.seconds} s.`);
}

/** The refusal for complaints that name no source: the tool itself does not work. */
export function toolFailed(complaints: string): Refusal {
  return new Refusal("not-run", "The toolchain failed before it came to this file.", complaints);
}

/** The refusal for a compiler's complaints. They are the user's only if their file comes first. */
export function refusalFor(complaints: string, copy: string): Refusal {
  const [, file] = /(\w+\.\w+):\d+/.exec(complaints) ?? [];
  if (file === copy) return doesNotCompile(complaints);
  return file?.toLowerCase().startsWith("wrapper") ? uncallable() : toolFailed(complaints);
}
