// Runs a whole program, once for each input.
import { closeSync, openSync, readFileSync, rmSync, statSync } from "node:fs";
import type { Format } from "../../testing/problems";
import { inputText } from "../problem-format";
import type { Child, Launch } from "./child";
import type { Limits, Stop } from "./limits";
import type { Run, Runner } from "./runner";
import type { Workspace } from "./workspace";

const MOST_OUTPUT = 2 ** 16;
const TOO_MUCH: Stop = {
  verdict: "runtime-error",
  what: `printed more than ${MOST_OUTPUT} characters`,
};

/** Where the format names its files, the program must start in the workspace's folder. */
export class ProgramRunner implements Runner {
  readonly mostRows: number;
  readonly keepsState: boolean = false;

  constructor(
    private readonly launch: Launch,
    private readonly format: Format,
    private readonly workspace: Workspace,
  ) {
    this.mostRows = format.mostRows ?? 1;
  }

  async ask(rows: readonly number[][], limits: Limits): Promise<Run> {
    const name = this.format.file ?? "row";
    const outputFile = this.workspace.path(`${name}.out`);
    rmSync(outputFile, { force: true });
    const child = this.start(`${name}.in`, inputText(rows, this.format));
    let printed = "";
    child.process.stdout?.setEncoding("utf8").on("data", (text: string) => {
      if (printed.length <= MOST_OUTPUT) printed += text;
      else void child.kill();
    });
    const { usage, stop: overrun } = await child.watch(child.exited, limits);
    await child.kill();
    this.workspace.checkOpen();

    const { errors } = child;
    const crash = await child.ended;
    const written = statSync(outputFile, { throwIfNoEntry: false })?.size ?? 0;
    const isTooMuch = Math.max(printed.length, written) > MOST_OUTPUT;
    const stop = isTooMuch ? TOO_MUCH : (overrun ?? stopFor(crash));
    if (stop !== undefined) return { result: stop, usage, printed, errors };

    const output = written > 0 ? readFileSync(outputFile, "utf8") : printed;
    const result = answersIn(output, rows.length);
    return { result, usage, printed: written > 0 ? printed : "", errors };
  }

  async kill(): Promise<void> {}

  // A real file, as on a judge: /dev/stdin cannot be opened on what Node gives for a pipe.
  private start(name: string, input: string): Child {
    const { workspace } = this;
    // Overwriting a file would make some file systems flush it.
    rmSync(workspace.path(name), { force: true });
    workspace.write({ [name]: input });
    const descriptor = openSync(workspace.path(name), "r");
    try {
      return workspace.start(this.launch, [descriptor, "pipe"]);
    } finally {
      closeSync(descriptor);
    }
  }
}

function stopFor(crash: string | undefined): Stop | undefined {
  if (crash === undefined) return undefined;
  return { verdict: "runtime-error", what: `crashed with ${crash}` };
}

// A line for each row, and whatever is left over counts against the last.
function answersIn(output: string, count: number): string[] {
  const lines = output.split("\n").filter((line) => line.trim() !== "");
  const earlier = Array.from({ length: count - 1 }, (_, k) => lines[k] ?? "");
  return [...earlier, lines.slice(count - 1).join("\n")];
}
