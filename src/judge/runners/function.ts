// Feeds rows to a function, through the wrapper that serves it.
//
// A wrapper talks on file descriptor 3, so a solution may print what it likes. Its first line is
// "ready BITS NAME", with the width of the function's integers, or "missing", or "unfit" if it
// cannot call the function. Then it answers each line "COUNT VALUE..." with one line.
import type { Duplex } from "node:stream";
import type { ExamineSettings } from "../settings";
import { Child, LATE, type Launch, within } from "./child";
import { type Crash, type Runner, timedOut } from "./runner";
import { type Job, noSuchFunction, Refusal } from "../languages/language";
import { uncallable } from "../languages/toolchain";

// Starting a runtime and loading the file do not count against the time limit.
const LOAD_SECONDS = 20;
const LONGEST_ANSWER = 1000;

/** A runner that keeps one process for as long as it answers. */
export class FunctionRunner implements Runner {
  readonly mostRows: number = 1;
  /** The function that the wrapper found. */
  name: string;
  private child: Child | undefined;
  // Gets the wrapper's next line, or undefined when it ends.
  private listener: (line: string | undefined) => void = () => {};

  constructor(
    private readonly launch: Launch,
    private readonly job: Job,
    private readonly settings: ExamineSettings,
  ) {
    this.name = job.functions[0];
  }

  async ask([row]: readonly number[][], seconds: number): Promise<string[] | Crash> {
    const child = this.child ?? (await this.start());
    child.errors = "";
    channelOf(child).write(`${[row.length, ...row].join(" ")}\n`);
    const answer = await this.nextLine(child, seconds);
    // Each language has its own way to write a pair.
    return typeof answer === "string"
      ? [answer.replace(/^[[(] ?(-?\d+),? (-?\d+) ?[\])]$/, "$1 $2")]
      : answer;
  }

  async restart(): Promise<void> {
    await this.child?.kill();
    this.child = undefined;
  }

  private async start(): Promise<Child> {
    const child = (this.child = new Child(this.launch, "ignore", "ignore", "pipe"));
    let partial = "";
    channelOf(child)
      // The process's end tells why its channel broke.
      .on("error", () => {})
      .setEncoding("utf8")
      .on("data", (text: string) => {
        partial = (partial + text.split("\n")[0]).slice(0, LONGEST_ANSWER);
        if (!text.includes("\n")) return;
        this.listener(partial);
        partial = "";
      });
    const onEnd = (): void => this.listener(undefined);
    child.ended.then(onEnd, onEnd);

    const greeting = await this.nextLine(child, Math.max(LOAD_SECONDS, this.settings.seconds));
    if (typeof greeting !== "string") {
      throw new Refusal(
        greeting.verdict,
        `While it loaded, before any row, the program ${greeting.what}.`,
        greeting.errors,
      );
    }
    const [state, bits, name = this.name] = greeting.split(" ");
    if (state !== "ready") throw state === "missing" ? noSuchFunction(this.job) : uncallable();
    const { min, max } = this.settings;
    if (Math.max(-min, max + 1) > 2 ** (Number(bits) - 1)) {
      throw new Refusal(
        "not-run",
        `${name} takes ${bits}-bit integers, which cannot hold ${min} to ${max}.`,
      );
    }
    this.name = name;
    return child;
  }

  private async nextLine(child: Child, seconds: number): Promise<string | Crash> {
    const { exitCode, signalCode } = child.process;
    const next = new Promise<string | undefined>((resolve) => (this.listener = resolve));
    const line = exitCode === null && signalCode === null ? await within(seconds, next) : undefined;
    if (typeof line === "string") return line;

    await this.restart();
    if (line === LATE) return timedOut(seconds, child.errors);
    const crash = await child.ended;
    const what = crash === undefined ? "ended without an answer" : `crashed with ${crash}`;
    return { verdict: "runtime-error", what, errors: child.errors };
  }
}

const channelOf = (child: Child): Duplex => child.process.stdio[3] as Duplex;
