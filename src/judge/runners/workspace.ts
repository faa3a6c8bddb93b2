// A temporary folder and the processes that work in it. Neither outlives the work, or us.
import { type ChildProcess, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Child, IS_POSIX, type Launch, type Streams } from "./child";

// Each line that it reads lists the process groups that are running. Its input ends only if we do,
// even by SIGKILL, which no handler of ours could see.
const WATCHDOG = `
  while read -r line; do groups=$line; done
  for group in $groups; do kill -9 "-$group"; done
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
  signal?.addEventListener("abort", onAbort);
  try {
    return await Promise.race([work(workspace), aborted]);
  } finally {
    signal?.removeEventListener("abort", onAbort);
    await workspace.close();
  }
}

/** Where a solution is built and run. */
export class Workspace {
  readonly folder: string = newFolder();
  private readonly children: Set<Child> = new Set();
  private watchdog: ChildProcess | undefined;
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
    const child = new Child(launch, streams);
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
    // A process that was just killed may still be writing there.
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
    const { watchdog } = this;
    if (watchdog?.kill("SIGKILL")) await new Promise((resolve) => watchdog.on("close", resolve));
  }

  // Work that was aborted goes on until it next needs us.
  private checkOpen(): void {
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
    return watchdog;
  }

  private tellWatchdog(): void {
    const groups = [...this.children].map(({ process }) => process.pid);
    this.watchdog?.stdin?.write(`${groups.join(" ")}\n`);
  }
}
