// A process that cannot outlive us, and a clock that stands still while we are suspended.
// Not execa: its releases for Node 20 kill no descendants, and wait for pipes that those hold open.
import {
  type ChildProcess,
  spawn,
  type SpawnOptions,
  type StdioPipeNamed,
} from "node:child_process";
import { InputError } from "../../text/input-error";
import { atExit, whileSuspended } from "../../cli/signals";

// A runtime's own message comes first or last in its errors, so both ends are kept.
const KEPT_ERRORS = 2 ** 14;
// After an exit, how long to wait for pipes that a process outside the group may hold.
const PIPE_SECONDS = 0.5;
// In a process group of its own, whatever a program starts can be killed with it.
const OWN_GROUP = process.platform !== "win32";

/** What to start, without a shell, and where. */
export interface Launch extends Pick<SpawnOptions, "cwd" | "env"> {
  readonly command: readonly string[];
}

type Stream = StdioPipeNamed | "ignore" | number;

/** A running process. */
export class Child {
  readonly process: ChildProcess;
  /** What it wrote to standard error, less the middle if that is long. */
  errors: string = "";
  /** How it crashed, or undefined for exit status 0. Rejects if it cannot start. */
  readonly ended: Promise<string | undefined>;

  /** `streams` are its input, its output and, if given, its file descriptor 3. */
  constructor({ command: [file, ...args], ...options }: Launch, ...streams: Stream[]) {
    const cannotStart = (error: unknown): InputError =>
      new InputError(`cannot start ${file}: ${(error as Error).message}.`);
    try {
      const stdio = [streams[0], streams[1], "pipe" as const, ...streams.slice(2)];
      this.process = spawn(file, args, { ...options, stdio, detached: OWN_GROUP });
    } catch (error) {
      throw cannotStart(error);
    }
    this.process.stderr?.setEncoding("utf8").on("data", (text: string) => this.keep(text));

    const hooks = [
      atExit(() => this.signal("SIGKILL")),
      whileSuspended(
        () => this.signal("SIGSTOP"),
        () => this.signal("SIGCONT"),
      ),
    ];
    const closed = new Promise((resolve) => this.process.on("close", resolve));
    this.ended = new Promise<string | undefined>((resolve, reject) => {
      this.process.on("error", (error) => reject(cannotStart(error)));
      this.process.on("exit", (status, signal) =>
        resolve(signal ?? (status === 0 ? undefined : `exit status ${status}`)),
      );
    }).finally(async () => {
      this.signal("SIGKILL");
      for (const remove of hooks) remove();
      await within(PIPE_SECONDS, closed);
      for (const stream of this.process.stdio) stream?.destroy();
    });
  }

  /** Kills it with whatever it started, and waits for its end. */
  async kill(): Promise<void> {
    // Once it has exited, its id may belong to another process.
    if (this.process.exitCode === null && this.process.signalCode === null) this.signal("SIGKILL");
    await this.ended;
  }

  private keep(text: string): void {
    const all = this.errors + text;
    this.errors =
      all.length > 2 * KEPT_ERRORS
        ? `${all.slice(0, KEPT_ERRORS)}\n${all.slice(-KEPT_ERRORS)}`
        : all;
  }

  private signal(name: NodeJS.Signals): void {
    const { pid } = this.process;
    try {
      if (pid !== undefined) process.kill(OWN_GROUP ? -pid : pid, name);
    } catch {
      // Nothing of it is left.
    }
  }
}

/** What `within` gives when the time is up. */
export const LATE: unique symbol = Symbol("late");

const TICK_MS = 10;
// A longer gap between ticks means that we were suspended, and it counts only this much.
const LONGEST_GAP_MS = 100;

/** The result of `work`, unless it takes more than `seconds`. */
export function within<T>(seconds: number, work: Promise<T>): Promise<T | typeof LATE> {
  return new Promise((resolve, reject) => {
    let left = seconds * 1000;
    let last = performance.now();
    const timer = setInterval(() => {
      const now = performance.now();
      left -= Math.min(now - last, LONGEST_GAP_MS);
      last = now;
      if (left > 0) return;
      clearInterval(timer);
      resolve(LATE);
    }, TICK_MS);
    work.finally(() => clearInterval(timer)).then(resolve, reject);
  });
}
