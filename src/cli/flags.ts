// The values that flags take, and the flags that several commands have.
import { type Command, InvalidArgumentError, Option } from "commander";
import { DEFAULT_SECONDS, NO_PROBLEM, PROBLEM_NAMES } from "../testing/problems";
import { PROGRAM_ANSWERS } from "../testing/answers";
import { COSTLY_RUNS, QUICK_RUNS } from "../testing/settings";
import type { CheckOptions } from "../testing/types";
import { LONGEST_TIMEOUT } from "../judge/settings";
import { readValue } from "../files/row/value";

/** The flags as given. One that was left out is absent, so that the problem can supply it. */
export type CheckFlags = Omit<CheckOptions, "filter" | "examples"> & { filter?: string };

/** A flag's safe integer. */
export function integer(text: string): number {
  // 1e9 is how contest bounds are written, and no spreadsheet has rounded a flag.
  const value = /^[-+]?\d+e\d+$/i.test(text) ? Number(text) : readValue(text);
  if (!Number.isSafeInteger(value)) throw new InvalidArgumentError("It must be a safe integer.");
  return value as number;
}

/** Reads a flag's integer within these bounds. */
export function integerFrom(least: number, most: number = Infinity): (text: string) => number {
  return (text) => {
    if (integer(text) >= least && integer(text) <= most) return integer(text);
    const range = most === Infinity ? `at least ${least}` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`It must be ${range}.`);
  };
}

function seconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= LONGEST_TIMEOUT) return Number(text);
  throw new InvalidArgumentError(`It must be above 0 and at most ${LONGEST_TIMEOUT}.`);
}

/** A flag that takes one of some words. */
export function choice(flag: string, description: string, words: readonly string[]): Option {
  return new Option(flag, description).choices(words);
}

/** The flag --problem, with what it does in one command. */
export function problemOption(description: string): Option {
  return choice("--problem <name>", description, PROBLEM_NAMES);
}

const or = (value: unknown): string => ` (default: the problem's, or ${value})`;

/**
 * Adds the flags that say which rows to make.
 * None has a default here, since a problem supplies its own.
 */
export function withRowFlags(command: Command): Command {
  const { answer, bounds } = NO_PROBLEM;
  return command
    .addOption(problemOption("the judge's bounds, answer, formats and limits"))
    .addOption(choice("--answer <kind>", `what the solution gives${or(answer)}`, PROGRAM_ANSWERS))
    .option("--min-length <n>", `the shortest row${or(bounds.minLength)}`, integer)
    .option("--max-length <n>", `the longest row${or(bounds.maxLength)}`, integer)
    .option("--min <n>", `the least value${or(bounds.min)}`, integer)
    .option("--max <n>", `the greatest value${or(bounds.max)}`, integer)
    .option("--filter <expression>", "a JavaScript condition that each `row` must meet")
    .option("--seed <n>", "the same seed gives the same rows (default: random)", integer);
}

/** Adds the flags of `check` and `judge`. */
export function withCheckFlags(command: Command): Command {
  return withRowFlags(command)
    .option(
      "--runs <n>",
      `how many rows to try (default: ${COSTLY_RUNS}, or ${QUICK_RUNS} for a function on short rows)`,
      integer,
    )
    .option("--timeout <seconds>", `the time for each input${or(DEFAULT_SECONDS)}`, seconds);
}
