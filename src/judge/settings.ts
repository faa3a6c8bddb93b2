// The options of `judge` and `check`, checked and completed.
import { coded, quote } from "../errors";
import { checkOptionKeys, invalidOption } from "../input/options";
import { type OutcomeKind, PROGRAM_ANSWERS } from "../testing/answers";
import { DEFAULT_MEGABYTES, DEFAULT_SECONDS, PROBLEMS } from "../testing/problems";
import {
  CHECK_KEYS,
  checkLimit,
  type CheckSettings,
  readCheckOptions,
  WIDEST,
} from "../testing/settings";
import type { Limits } from "./runners/limits";
import type { Target } from "./target";
import type { JudgeOptions } from "./types";

/** With no `runs`, `judge` starts no row after this many seconds, but for the planned ones. */
export const PATIENCE_SECONDS = 10;

/** The greatest `timeout`. */
export const LONGEST_TIMEOUT = 86_400;

/** The settings of a check, and what one input may use. */
export interface Settings extends CheckSettings<OutcomeKind> {
  readonly limits: Limits;
}

/** Refuses a system that cannot judge, and options that could suit no file. */
export function checkJudgeOptions(options: JudgeOptions): void {
  if (process.platform === "win32") {
    const message = "judge needs Linux or macOS. On Windows, run it under WSL.";
    throw coded(Error, "ERR_UNSUPPORTED_SYSTEM", message);
  }
  checkOptionKeys(options, [...CHECK_KEYS, "function", "timeout", "memory", "signal"]);
  const { function: name, timeout, memory, signal, problem } = options;
  // The name goes into generated code.
  if (name !== undefined && !(typeof name === "string" && /^[A-Za-z_]\w*$/.test(name))) {
    throw invalidOption("Option function takes a bare name: letters, digits and underscores.");
  }
  checkLimit("timeout", timeout, LONGEST_TIMEOUT);
  checkLimit("memory", memory, Infinity);
  if (signal !== undefined && typeof signal?.throwIfAborted !== "function") {
    throw invalidOption(`Option signal must be an AbortSignal, not ${quote(signal)}.`);
  }
  // A bound that is left out may yet come from any problem.
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  readSettings(
    { ...(problem === undefined ? WIDEST : {}), ...Object.fromEntries(given) },
    "function",
  );
}

/** Fills in what the options leave to the problem, and to its allowance for a language. */
export function readSettings(
  options: JudgeOptions,
  kind: Target["kind"],
  language: string = "",
): Settings {
  const { function: _name, signal: _signal, timeout, memory, ...rest } = options;
  const settings = readCheckOptions(rest, PROGRAM_ANSWERS, { isCostly: kind === "program" });
  const problem = options.problem && PROBLEMS[options.problem];
  const stated = {
    seconds: problem?.seconds ?? DEFAULT_SECONDS,
    megabytes: problem === undefined ? Infinity : (problem.megabytes ?? DEFAULT_MEGABYTES),
  };
  const { seconds, megabytes } = problem?.allowances?.[language]?.(stated) ?? stated;
  return { ...settings, limits: { seconds: timeout ?? seconds, megabytes: memory ?? megabytes } };
}
