// The flags that `check` and `judge` share, as settings and back as a command line.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { DEFAULT_SECONDS } from "../testing/problems";
import { type CheckSettings, readCheckOptions } from "../testing/settings";
import type { CheckOptions } from "../testing/types";
import { InputError } from "../text/input-error";
import { shellWords } from "../text/shell";

/** With no --runs, `judge` starts no row after this many seconds. */
export const PATIENCE_SECONDS = 10;

/** The flags as given. One that was left out is absent, so that the problem can supply it. */
export type CheckFlags = Omit<CheckOptions, "filter" | "examples"> & {
  filter?: string;
  timeout?: number;
};

/** The settings of a check, and the time allowed for one input. */
export interface ExamineSettings extends CheckSettings {
  readonly seconds: number;
}

/** Checks the flags, and fills in the rest. */
export function readFlags({ timeout, filter, ...options }: CheckFlags): ExamineSettings {
  const settings = readCheckOptions(options);
  const seconds = timeout ?? settings.problem.seconds ?? DEFAULT_SECONDS;
  return {
    ...settings,
    seconds,
    filter: filter === undefined ? settings.filter : (row) => evaluate(filter, row),
  };
}

// The expression is the user's own code. In a thread of its own, it cannot keep us from Ctrl-C.
const EVALUATOR = `
  const { parentPort } = require("node:worker_threads");
  parentPort.on("message", async ({ expression, row }) =>
    parentPort.postMessage(Boolean(await new Function("row", \`return (\${expression});\`)(row))));`;

let evaluator: Worker | undefined;

async function evaluate(expression: string, row: number[]): Promise<boolean> {
  evaluator ??= new Worker(EVALUATOR, { eval: true });
  evaluator.postMessage({ expression, row });
  try {
    // A listener keeps the process alive by itself.
    evaluator.unref();
    return (await once(evaluator, "message"))[0];
  } catch (error) {
    evaluator = undefined;
    throw new InputError(`--filter failed: ${String(error)}`);
  }
}

/** The command that repeats a run: its name, its flags, and then its operands. */
export function replayCommand(name: string, flags: object, operands: readonly string[]): string {
  const words = Object.entries(flags).flatMap(([key, value]) =>
    value === undefined ? [] : [`--${key.replace(/[A-Z]/g, "-$&").toLowerCase()}`, String(value)],
  );
  return shellWords(["predict-the-winner", name, ...words, "--", ...operands]);
}
