// The values that flags take, and the flags that several commands have.
import { type Command, InvalidArgumentError, Option } from "commander";
import { DEFAULT_SECONDS, NO_PROBLEM, PROBLEM_NAMES } from "../testing/problems";
import { PROGRAM_ANSWERS } from "../testing/answers";
import { DEFAULT_RUNS } from "../testing/settings";
import type { CheckOptions } from "../testing/types";
import { LONGEST_TIMEOUT } from "../judge/settings";
import { readValue } from "../files/row/value";

/** The flags as given. One that was left out is absent, so that the problem can supply it. */
export type CheckFlags = Omit<CheckOptions, "filter" | "examples"> & {
  filter?: string;
  timeout?: number;
};

/** A flag's safe integer. */
export function integer(text: string): number {
  // 1e9 is how contest bounds are written, and no spreadsheet has rounded a flag.
  const value = /^[-+]?\d+e\d+$/i.test(text) ? Number(text) : readValue(text);
  if (!Number.isSafeInteger(value)) throw new InvalidArgumentError("It must be a safe integer.");
  return value as number;
}

/** A flag's integer of at least 0. */
export function count(text: string): number {
  if (integer(text) < 0) throw new InvalidArgumentError("It must not be negative.");
  return integer(text);
}

/** A flag's integer of at least 1. */
export function positive(text: string): number {
  if (integer(text) < 1) throw new InvalidArgumentError("It must be at least 1.");
  return integer(text);
}

function seconds(text: string): number {
  const value = Number(text);
  if (!(value > 0 && value <= LONGEST_TIMEOUT)) {
    throw new InvalidArgumentError(`It must be above 0 and at most ${LONGEST_TIMEOUT}.`);
  }
  return value;
}

/** The flag --problem, with what it does in one command. */
export function problemOption(description: string): Option {
  return new Option("--problem <name>", description).choices(PROBLEM_NAMES);
}

const or = (value: unknown): string => ` (default: the problem's, or ${value})`;

/** Adds the flags that say which rows to make. None has a default here, since a problem supplies its own. */
export function withRowFlags(command: Command): Command {
  const { answer, bounds } = NO_PROBLEM;
  return command
    .addOption(problemOption("the judge's bounds, answer, formats and limits"))
    .addOption(
      new Option("--answer <kind>", `what the solution gives${or(answer)}`).choices(
        PROGRAM_ANSWERS,
      ),
    )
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
    .option("--runs <n>", `how many rows to try (default: ${DEFAULT_RUNS})`, integer)
    .option(
      "--timeout <seconds>",
      `the time allowed for each input${or(DEFAULT_SECONDS)}`,
      seconds,
    );
}
