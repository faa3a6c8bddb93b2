// A temporary folder and the processes that work in it. Neither outlives the work, or us.
import { type ChildProcess, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Child, IS_POSIX, type Launch, type Streams } from "./child";

// Each line that it reads lists the process groups that are running.
// Its input ends with the work or with us, even by SIGKILL.
// A process that has left its group is found by the mark in its environment.
const WATCHDOG = `
  while read -r line; do groups=$line; done
  for group in $groups; do kill -9 "-$group"; done
  for file in $(grep -lsF "PREDICT_THE_WINNER=$0" /proc/[0-9]*/environ); do
    file=\${file#/proc/}; kill -9 "\${file%/*}"
  done
  rm -rf "$0" || { sleep 1; rm -rf "$0"; }`;

/** A new temporary folder, which is the caller's to remove. */
export function newFolder(): string {
  return realpathSync(mkdtempSync(join(tmpdir(), "predict-the-winner-")));
}

/** Runs `work` in a new workspace, and clears that away. An abort rejects with its reason. */
export async function inWorkspace<T>(
  signal: AbortSignal | undefined,
  work: (workspace: Workspace) => Promise<T>,
): Promise<T> {
  signal?.throwIfAborted();
  const workspace = new Workspace();
  let onAbort = (): void => {};
  const aborted = new Promise<never>((_, reject) => (onAbort = () => reject(signal?.reason)));
  // Node warns of more than ten listeners on one signal, and many calls may share the caller's.
  const own = signal instanceof AbortSignal ? (AbortSignal.any?.([signal]) ?? signal) : signal;
  own?.addEventListener("abort", onAbort);
  try {
    return await Promise.race([work(workspace), aborted]);
  } finally {
    own?.removeEventListener("abort", onAbort);
    await workspace.close();
  }
}

/** Where a solution is built and run. */
export class Workspace {
  readonly folder: string = newFolder();
  private readonly children: Set<Child> = new Set();
  private watchdog: ChildProcess | undefined;
  private watchdogEnded: Promise<unknown> | undefined;
  private isClosed: boolean = false;

  path(name: string): string {
    return join(this.folder, name);
  }

  /** Writes files, by name and text. */
  write(files: Record<string, string>): void {
    this.checkOpen();
    for (const [name, text] of Object.entries(files)) {
      if (name.includes("/")) mkdirSync(dirname(this.path(name)), { recursive: true });
      writeFileSync(this.path(name), text);
    }
  }

  start(launch: Launch, streams: Streams): Child {
    this.checkOpen();
    if (IS_POSIX) this.watchdog ??= this.startWatchdog();
    const child = new Child(
      { ...launch, env: { ...launch.env, PREDICT_THE_WINNER: this.folder } },
      streams,
    );
    this.children.add(child);
    this.tellWatchdog();
    const forget = (): void => {
      this.children.delete(child);
      this.tellWatchdog();
    };
    child.ended.then(forget, forget);
    return child;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.children].map((child) => child.kill()));
    this.watchdog?.stdin?.end("\n");
    await this.watchdogEnded;
    // A process that was just killed may still be writing there.
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Stops work that was aborted. What it saw last was our killing of its processes. */
  checkOpen(): void {
    if (this.isClosed) throw new Error("The workspace is closed.");
  }

  private startWatchdog(): ChildProcess {
    const watchdog = spawn("/bin/sh", ["-c", WATCHDOG, this.folder], {
      cwd: "/",
      env: { PATH: `/usr/bin:/bin:${process.env.PATH}` },
      stdio: ["pipe", "ignore", "ignore"],
      detached: true,
    });
    // Without it, only a violent end of ours leaves anything behind.
    watchdog.on("error", () => {}).stdin?.on("error", () => {});
    this.watchdogEnded = new Promise((resolve) => watchdog.on("close", resolve));
    return watchdog;
  }

  private tellWatchdog(): void {
    const groups = [...this.children].map(({ process }) => process.pid);
    if (!this.isClosed) this.watchdog?.stdin?.write(`${groups.join(" ")}\n`);
  }
}
