// A process in a group of its own, so that whatever it starts can be killed with it.
// Not execa: its releases for Node 20 kill no descendants, and wait for pipes that those hold open.
import { type ChildProcess, spawn, type SpawnOptions } from "node:child_process";
import { quietly } from "../../errors";
import { InputError } from "../../text/input-error";
import { type Limits, watch, type Watched } from "./limits";
import { Meter } from "./meter";

// A runtime's own message comes first or last in its errors, so both ends are kept.
const KEPT_ERRORS = 2 ** 14;
// After an exit, how long to wait for pipes that a process outside the group may hold.
const PIPE_LIMITS = { seconds: 0.5, megabytes: Infinity };

/** Whether the system has process groups, and sh. */
export const IS_POSIX: boolean = process.platform !== "win32";

/** What to start, without a shell, and where. */
export interface Launch extends Pick<SpawnOptions, "cwd" | "env"> {
  readonly command: readonly string[];
}

/** Its input, its output and, if given, its file descriptor 3. */
export type Streams = readonly ("pipe" | "ignore" | number)[];

const running = new Set<Child>();

/** Sends a signal to every process that is running. The terminal's own do not reach them. */
export function signalAll(name: NodeJS.Signals): void {
  for (const child of running) child.signal(name);
}

/** A running process. A `Workspace` starts it. */
export class Child {
  readonly process: ChildProcess;
  /** What it wrote to standard error, less the middle if that is long. */
  errors: string = "";
  /** How it crashed, or undefined for exit status 0. Rejects if it cannot start. */
  readonly exited: Promise<string | undefined>;
  /** The same, once its pipes have been read too. */
  readonly ended: Promise<string | undefined>;
  private readonly meter: Meter | undefined;

  constructor({ command: [file, ...args], cwd, env }: Launch, [input, output, ...more]: Streams) {
    const cannotStart = (error: unknown): InputError =>
      new InputError(`cannot start ${file}: ${(error as Error).message}.`);
    try {
      const stdio = [input, output, "pipe" as const, ...more];
      this.process = spawn(file, args, { cwd, env, stdio, detached: IS_POSIX });
    } catch (error) {
      throw cannotStart(error);
    }
    const { pid, stderr } = this.process;
    this.meter = IS_POSIX && pid !== undefined ? new Meter(pid) : undefined;
    stderr?.setEncoding("utf8").on("data", (text: string) => this.keep(text));
    running.add(this);

    const closed = new Promise((resolve) => this.process.on("close", resolve));
    this.exited = new Promise((resolve, reject) => {
      this.process.on("error", (error) => reject(cannotStart(error)));
      this.process.on("exit", (status, signal) =>
        resolve(signal ?? (status === 0 ? undefined : `exit status ${status}`)),
      );
    });
    this.ended = this.exited.finally(async () => {
      this.meter?.stop();
      this.signal("SIGKILL");
      running.delete(this);
      await watch(closed, PIPE_LIMITS);
      for (const stream of this.process.stdio ?? []) stream?.destroy();
    });
  }

  /** Waits for `work`, unless this process passes a limit. */
  watch<T>(work: Promise<T>, limits: Limits): Promise<Watched<T>> {
    return watch(work, limits, () => this.meter?.read());
  }

  /** Kills it with whatever it started, and waits for its end. */
  async kill(): Promise<void> {
    this.signal("SIGKILL");
    await this.ended.catch(() => {});
  }

  signal(name: NodeJS.Signals): void {
    const { pid } = this.process;
    // This throws if nothing of it is left.
    if (pid && running.has(this)) quietly(() => process.kill(IS_POSIX ? -pid : pid, name));
  }

  private keep(text: string): void {
    const all = this.errors + text;
    this.errors =
      all.length > 2 * KEPT_ERRORS
        ? `${all.slice(0, KEPT_ERRORS)}\n${all.slice(-KEPT_ERRORS)}`
        : all;
  }
}
