// Feeds rows to a function, through the wrapper that serves it.
//
// A wrapper talks on file descriptor 3, so a solution may print what it likes. Its first line is
// "ready BITS NAME", with the width of the function's integers, or "missing", or "unfit" if it
// cannot call the function. Then it answers each line "COUNT VALUE..." with what was returned.
// Where a file runs code as it loads, its wrapper first writes what it saw, for ../loading.ts.
import type { Duplex } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { checkLoading } from "../loading";
import { noSuchFunction, Refusal, uncallable } from "../refusal";
import type { Settings } from "../settings";
import type { Child, Launch } from "./child";
import type { Limits, Stop } from "./limits";
import type { Run, Runner } from "./runner";
import type { Workspace } from "./workspace";

// Starting a runtime and loading the file do not count against the time limit.
const LOAD_SECONDS = 20;
const LONGEST_ANSWER = 1000;
const KEPT_OUTPUT = 2000;
const NO_ANSWER: Stop = { verdict: "runtime-error", what: "ended without an answer" };

/** What it takes to call a function. */
export interface FunctionJob {
  readonly functions: readonly string[];
  /** Whether any number that it returns counts as true or false, and not only 1 and 0. */
  readonly takesAnyNumber: boolean;
  readonly settings: Settings;
  readonly workspace: Workspace;
}

/** A runner that keeps one process for as long as it answers. */
export class FunctionRunner implements Runner {
  readonly mostRows: number = 1;
  readonly keepsState: boolean = true;
  /** The function that the wrapper found. */
  name: string;
  private child: Child | undefined;
  private printed: string = "";
  // Gets the wrapper's next line, or hears of its end.
  private listener: (result: Run["result"]) => void = () => {};

  constructor(
    private readonly launch: Launch,
    private readonly job: FunctionJob,
  ) {
    this.name = job.functions[0];
  }

  async ask([row]: readonly number[][], limits: Limits): Promise<Run> {
    const child = this.child ?? (await this.start());
    child.errors = "";
    this.printed = "";
    channelOf(child).write(`${[row.length, ...row].join(" ")}\n`);
    const run = await this.nextLine(child, limits);
    return Array.isArray(run.result) ? { ...run, result: [this.answerFor(run.result[0])] } : run;
  }

  // What a function means by the value that it returned, in any language.
  private answerFor(returned: string): string {
    const truth = this.job.takesAnyNumber ? /^-?\d+$/ : /^[01]$/;
    if (this.job.settings.answer === "wins" && truth.test(returned)) return `${returned !== "0"}`;
    // Two totals may come as [3, 5] or (3, 5).
    return returned.replace(/^[[(] ?(-?\d+),? (-?\d+) ?[\])]$/, "$1 $2");
  }

  async kill(): Promise<void> {
    await this.child?.kill();
    this.child = undefined;
  }

  private async start(): Promise<Child> {
    const { functions, settings, workspace } = this.job;
    const child = workspace.start(this.launch, ["ignore", "pipe", "pipe"]);
    // One that did not start has no pipes, and its end tells why.
    if (child.process.pid === undefined) await child.ended;
    this.child = child;
    this.listenTo(child);
    const { limits, min, max } = settings;
    const seconds = Math.max(LOAD_SECONDS, limits.seconds);
    const { result, errors } = await this.nextLine(child, { ...limits, seconds });
    const [state, bits, label] = Array.isArray(result) ? result[0].split(" ") : [];
    if (state !== "unfit") checkLoading(workspace, label, functions);
    if (!Array.isArray(result)) {
      const message = `While it loaded, before any row, the program ${result.what}.`;
      // An exit with no error may be a driver's.
      throw new Refusal(result === NO_ANSWER ? "not-run" : result.verdict, message, errors);
    }

    const name = label ?? this.name;
    if (state === "missing") throw new Refusal("not-run", noSuchFunction(functions), errors);
    if (state !== "ready") throw uncallable();
    if (Math.max(-min, max + 1) > 2 ** (Number(bits) - 1)) {
      const message = `${name} takes ${bits}-bit integers, which cannot hold ${min} to ${max}.`;
      throw new Refusal("not-run", message);
    }
    this.name = name;
    return child;
  }

  private listenTo(child: Child): void {
    child.process.stdout?.setEncoding("utf8").on("data", (text: string) => {
      this.printed = (this.printed + text).slice(-KEPT_OUTPUT);
    });
    let partial = "";
    channelOf(child)
      // The process's end tells why its channel broke.
      .on("error", () => {})
      .setEncoding("utf8")
      .on("data", (text: string) => {
        partial = (partial + text.split("\n")[0]).slice(0, LONGEST_ANSWER);
        if (!text.includes("\n")) return;
        this.listener([partial]);
        partial = "";
      });
    child.ended.then(
      (crash) => this.listener(stopOf(crash)),
      (error: Error) => this.listener(stopOf(error.message)),
    );
  }

  private async nextLine(child: Child, limits: Limits): Promise<Run> {
    const { exitCode, signalCode } = child.process;
    const next =
      exitCode === null && signalCode === null
        ? new Promise<Run["result"]>((resolve) => (this.listener = resolve))
        : child.ended.then(stopOf);
    const watched = await child.watch(next, limits);
    this.job.workspace.checkOpen();
    const result = watched.stop === undefined ? watched.result : watched.stop;
    // What it printed before it answered is in the pipes,
    // and is read in this turn of the event loop.
    await (Array.isArray(result) ? setImmediate() : this.kill());
    return { result, usage: watched.usage, printed: this.printed, errors: child.errors };
  }
}

const channelOf = (child: Child): Duplex => child.process.stdio[3] as Duplex;

function stopOf(crash: string | undefined): Stop {
  return crash === undefined
    ? NO_ANSWER
    : { verdict: "runtime-error", what: `crashed with ${crash}` };
}
