// Runs a whole program, once for each input.
import { closeSync, openSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Format } from "../../testing/problems";
import { inputText } from "../problem-format";
import { Child, LATE, type Launch, within } from "./child";
import { type Crash, type Runner, timedOut } from "./runner";

const MOST_OUTPUT = 2 ** 16;

/** A runner that keeps its files in `folder`. Where the format names them, start the program there. */
export function programRunner(launch: Launch, format: Format, folder: string): Runner {
  const inputFile = join(folder, `${format.file ?? "row"}.in`);
  const outputFile = join(folder, `${format.file ?? "row"}.out`);

  async function run(input: string, seconds: number): Promise<string | Crash> {
    // Overwriting a file would make some file systems flush it.
    for (const file of [inputFile, outputFile]) rmSync(file, { force: true });
    // A real file, as on a judge: /dev/stdin cannot be opened on what Node gives for a pipe.
    writeFileSync(inputFile, input);
    const descriptor = openSync(inputFile, "r");
    const child = new Child(launch, descriptor, "pipe");
    closeSync(descriptor);

    let output = "";
    child.process.stdout?.setEncoding("utf8").on("data", (text: string) => {
      if (output.length > MOST_OUTPUT) return void child.kill();
      output += text;
    });
    const exited = new Promise((resolve) => child.process.on("exit", resolve));
    const isLate = (await within(seconds, Promise.race([exited, child.ended]))) === LATE;
    await child.kill();

    const { errors } = child;
    const crash = await child.ended;
    const written = statSync(outputFile, { throwIfNoEntry: false })?.size ?? 0;
    if (Math.max(output.length, written) > MOST_OUTPUT) {
      return {
        verdict: "runtime-error",
        what: `printed more than ${MOST_OUTPUT} characters`,
        errors,
      };
    }
    if (isLate) return timedOut(seconds, errors);
    if (crash !== undefined) {
      return { verdict: "runtime-error", what: `crashed with ${crash}`, errors };
    }
    return written > 0 ? readFileSync(outputFile, "utf8") : output;
  }

  return {
    mostRows: format.mostRows ?? 1,
    async ask(rows, seconds) {
      const output = await run(inputText(rows, format), seconds);
      if (typeof output !== "string") return output;
      // A line for each row, and whatever is left over counts against the last.
      const lines = output.split("\n").filter((line) => line.trim() !== "");
      return rows.map((_, k) =>
        lines.slice(k, k === rows.length - 1 ? undefined : k + 1).join("\n"),
      );
    },
  };
}
