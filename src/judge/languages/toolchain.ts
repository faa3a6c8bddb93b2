// Finds and runs compilers.
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import which from "which";
import { Child, LATE, type Launch, within } from "../runners/child";
import { type Job, Refusal } from "./language";

const COMPILE_SECONDS = 120;

/** The command for a tool on PATH: the first of `names`, or what the `variable` holds. */
export function findTool(names: readonly string[], variable?: string): string[] {
  const chosen = (variable === undefined ? undefined : process.env[variable]?.trim()) || undefined;
  // A variable may hold a path with spaces, or a command such as "ccache gcc".
  const commands =
    chosen === undefined ? names.map((name) => [name]) : [[chosen], chosen.split(/\s+/)];
  for (const [name, ...args] of commands) {
    const path = which.sync(name, { nothrow: true });
    if (path !== null) return [resolve(path), ...args];
  }
  const missing = chosen === undefined ? names[0] : `${chosen}, which ${variable} names`;
  throw new Refusal("not-run", `It needs ${missing}, and that is not on PATH.`);
}

/** Writes a file in the job's folder. */
export function write({ folder }: Job, name: string, text: string): void {
  writeFileSync(join(folder, name), text);
}

/** A command that runs in the job's folder, and keeps its temporary files there. */
export function launch(
  { folder }: Job,
  command: readonly string[],
  env: NodeJS.ProcessEnv = {},
): Launch {
  return {
    command,
    cwd: folder,
    env: { ...process.env, TMPDIR: folder, ONLINE_JUDGE: "1", ...env },
  };
}

// Judges let the stack grow to the memory limit, and solutions put whole tables on it.
const WITH_LARGE_STACK =
  'ulimit -c 0; ulimit -s 524288 2>/dev/null || ulimit -s "$(ulimit -H -s)"; exec ./solution';

/** The compiled program `solution`. */
export function launchNative(job: Job, env?: NodeJS.ProcessEnv): Launch {
  return launch(job, ["/bin/sh", "-c", WITH_LARGE_STACK], env);
}

/** Runs a compiler, and returns its complaints if it fails. */
export async function complaintsOf(compiler: Launch): Promise<string | undefined> {
  const child = new Child(compiler, "ignore", "ignore");
  const crash = await within(COMPILE_SECONDS, child.ended);
  await child.kill();
  if (crash === LATE) {
    throw new Refusal("compile-error", `Compiling took more than ${COMPILE_SECONDS} s.`);
  }
  return crash === undefined ? undefined : child.errors;
}

/** The refusal for a compiler's complaints. They are the user's only if their file comes first. */
export function refusalFor(complaints: string, copy: string): Refusal {
  const [, file] = /(\w+\.\w+):\d+/.exec(complaints) ?? [];
  if (file === copy) return new Refusal("compile-error", "It does not compile.", complaints);
  if (file?.toLowerCase().startsWith("wrapper")) return uncallable();
  return new Refusal("not-run", "The compiler failed.", complaints);
}

/** The refusal of a function that a wrapper cannot call. */
export function uncallable(): Refusal {
  return new Refusal(
    "not-run",
    "Its function cannot be called with just a row, as the site would call it.",
  );
}

/** Runs a compiler, and throws the refusal if it fails. */
export async function compile(compiler: Launch, copy: string): Promise<void> {
  const complaints = await complaintsOf(compiler);
  if (complaints !== undefined) throw refusalFor(complaints, copy);
}
