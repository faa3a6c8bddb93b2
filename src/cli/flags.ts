// The values that flags take, and the flags that several commands have.
import { type Command, InvalidArgumentError, Option } from "commander";
import { DEFAULT_SECONDS, NO_PROBLEM, PROBLEM_NAMES } from "../testing/problems";
import { ANSWER_KINDS, DEFAULT_RUNS } from "../testing/settings";
import { readValue } from "../files/row/value";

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

function seconds(text: string): number {
  const value = Number(text);
  if (!(value > 0 && value <= 86_400)) {
    throw new InvalidArgumentError("It must be above 0 and at most 86400.");
  }
  return value;
}

/** The flag --problem, with what it does in one command. */
export function problemOption(description: string): Option {
  return new Option("--problem <name>", description).choices(PROBLEM_NAMES);
}

/** Adds the flags of `check` and `judge`. None has a default here, since a problem supplies its own. */
export function withCheckFlags(command: Command): Command {
  const { answer, bounds } = NO_PROBLEM;
  const or = (value: unknown): string => ` (default: the problem's, or ${value})`;
  return command
    .addOption(problemOption("the judge's bounds, answer, formats and time limit"))
    .addOption(
      new Option("--answer <kind>", `what the solution gives${or(answer)}`).choices(ANSWER_KINDS),
    )
    .option("--min-length <n>", `the shortest row${or(bounds.minLength)}`, integer)
    .option("--max-length <n>", `the longest row${or(bounds.maxLength)}`, integer)
    .option("--min <n>", `the least value${or(bounds.min)}`, integer)
    .option("--max <n>", `the greatest value${or(bounds.max)}`, integer)
    .option("--filter <expression>", "a JavaScript condition that each `row` must meet")
    .option("--runs <n>", `how many rows to try (default: ${DEFAULT_RUNS})`, integer)
    .option("--seed <n>", "replay an earlier run", integer)
    .option(
      "--timeout <seconds>",
      `the time allowed for each input${or(DEFAULT_SECONDS)}`,
      seconds,
    );
}
