// Finds and runs compilers.
import { existsSync, readFileSync } from "node:fs";
import { delimiter, isAbsolute, resolve } from "node:path";
import which from "which";
import { InputError } from "../../text/input-error";
import { shortageIn } from "../host";
import { doesNotCompile, Refusal, uncallable } from "../refusal";
import type { Launch } from "../runners/child";
import type { Workspace } from "../runners/workspace";

const COMPILE_LIMITS = { seconds: 120, megabytes: Infinity };
// All that a solution and its toolchain see of our environment: where tools and packages are.
// Each is named in full, since a tool's other variables may hold its tokens.
const FINDS_TOOLS = `
  PATH HOME XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME
  LD_LIBRARY_PATH DYLD_LIBRARY_PATH DYLD_FALLBACK_LIBRARY_PATH LIBRARY_PATH COMPILER_PATH
  CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH SDKROOT DEVELOPER_DIR CCACHE_DIR
  PYTHONPATH PYTHONHOME PYTHONUSERBASE VIRTUAL_ENV CONDA_PREFIX CONDA_BUILD_SYSROOT
  NODE_PATH CLASSPATH JAVA_HOME GOPATH GOROOT GOCACHE GOMODCACHE
  CARGO_HOME RUSTUP_HOME RUSTUP_TOOLCHAIN NIX_CFLAGS_COMPILE NIX_LDFLAGS
  PYENV_ROOT PYENV_VERSION JENV_ROOT JENV_VERSION GOENV_ROOT GOENV_VERSION
  ASDF_DIR ASDF_DATA_DIR ASDF_PYTHON_VERSION ASDF_JAVA_VERSION ASDF_GOLANG_VERSION ASDF_RUST_VERSION
  MISE_CONFIG_DIR MISE_DATA_DIR MISE_PYTHON_VERSION MISE_JAVA_VERSION MISE_GO_VERSION MISE_RUST_VERSION`
  .trim()
  .split(/\s+/);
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
  const kept = FINDS_TOOLS.flatMap((name) => {
    const value = process.env[name];
    return value === undefined ? [] : [[name, HAS_PATHS.test(name) ? absolute(value) : value]];
  });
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
const WITH_LARGE_STACK = `
  ulimit -c 0
  ulimit -s 524288 2>/dev/null || { ulimit -s "$(ulimit -H -s)"; ulimit -s > stack-limit; }
  exec ./solution`;

/** The megabytes of stack that a native program got, if the host allowed it less than judges do. */
export function cappedStack(workspace: Workspace): number | undefined {
  const note = workspace.path("stack-limit");
  return existsSync(note) ? Math.round(parseInt(readFileSync(note, "utf8")) / 1024) : undefined;
}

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
  const { crash, errors } = await runTool(workspace, tool).catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    return { crash: "no start", errors: error.message };
  });
  if (crash === undefined) return undefined;
  const shortage = shortageIn(`${errors}\nThe toolchain ended with ${crash}.`);
  if (shortage !== undefined) throw shortage;
  return errors;
}

async function runTool(
  workspace: Workspace,
  tool: Launch,
): Promise<{ crash: string | undefined; errors: string }> {
  const child = workspace.start(tool, ["ignore", "ignore"]);
  const { result: crash, stop } = await child.watch(child.ended, COMPILE_LIMITS);
  await child.kill();
  if (stop === undefined) return { crash, errors: child.errors };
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
