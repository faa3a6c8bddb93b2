#!/usr/bin/env node
// The commands and their flags. Each is loaded only when it runs, to keep start-up short.
import { availableParallelism } from "node:os";
import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { OPENING_ROWS } from "../testing/settings";
import { OUTPUT_FORMATS } from "../files/write";
import { PATIENCE_SECONDS } from "../judge/settings";
import { choice, integerFrom, problemOption, withCheckFlags, withRowFlags } from "./flags";
import { InputError } from "../text/input-error";
import { INPUT_FORMATS } from "../files/reader";
import { notify, print } from "./terminal";

const USUAL_JOBS = Math.min(availableParallelism(), 8);
const MOST_CASES = 10_000;

const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  predict-the-winner ${line}`).join("\n")}`;

const program = new Command("predict-the-winner")
  .description("Two players take numbers from either end of a row. Who wins, and how?")
  .version(version)
  .exitOverride()
  .configureOutput({ writeOut: print })
  .enablePositionalOptions()
  .addHelpText("after", examples("1 5 233 7", "judge solution.py", "batch games.csv --output csv"))
  .addHelpText("after", "\nExit status: 0 fine, 1 a solution has a fault, 2 bad input or usage.");

program
  .command("solve", { isDefault: true })
  .description("solve one game and show the line of play (the default command)")
  .argument("[values...]", "the row")
  // A row such as -1,5,2 looks like an option.
  .allowUnknownOption()
  .addHelpText("after", examples("1 5 233 7", '"[1,5,233,7]"', "-3 8 -1"))
  .action(async (values: string[]) =>
    values.length > 0
      ? (await import("./solve/command")).runGame(values)
      : program.help({ error: true }),
  );

program
  .command("batch")
  .description("solve every game in a file")
  .argument("[file]", "the games; standard input if left out or -")
  .addOption(choice("--input <format>", "default: json for .json, else lines", INPUT_FORMATS))
  .addOption(choice("--output <format>", "default: table, or --column's records", OUTPUT_FORMATS))
  .option(
    "--column <name|first:last>",
    "the field of each CSV or JSON record that holds a list, or a span of CSV columns",
  )
  .addOption(problemOption("read and print as that judge's reference solution would"))
  .option("--skip-lines <n>", "ignore the first n lines; 0 means no header", integerFrom(0))
  .option("--id-column", "each line starts with an id, which is written back")
  .option("--moves", "add the best first move to the fields")
  .addHelpText(
    "after",
    examples(
      "batch games.txt",
      "batch games.csv --id-column --output csv",
      "batch table.csv --column nums",
      "batch case.in --problem cses-1097",
    ),
  )
  .action(async (file, flags) => (await import("./batch/command")).runBatch(file, flags));

withCheckFlags(program.command("judge"))
  .summary("test source files as they were written for LeetCode or a contest")
  .description(
    "Compile and test source files in Python, C++, C, Java, Go, Rust, JavaScript or TypeScript. " +
      "A site's function needs no flag, and nor does a program that is named for its problem. " +
      `With no --runs, it stops starting rows after ${PATIENCE_SECONDS} s.\n\n` +
      "The code runs with your rights, in no sandbox. Judge only code that you would run yourself.",
  )
  .argument("<paths...>", "source files, or folders of them")
  .option(
    "--function <name>",
    "the function to call, if it has another name; --answer says what it returns",
  )
  .option("--memory <MB>", "the memory limit (default: the problem's, or none)", integerFrom(1))
  .option("--jobs <n>", "how many files to judge at once", integerFrom(1), USUAL_JOBS)
  .addOption(choice("--output <format>", "what to print", ["table", "jsonl"]).default("table"))
  .addHelpText("after", examples("judge solution.py", "judge submissions/ --problem cses-1097"))
  .addHelpText(
    "after",
    "\nExit status: 0 all accepted, 1 any has a fault, else 2 if any was not run.",
  )
  .action(async (paths, flags) => (await import("./judge/command")).runJudge(paths, flags));

withCheckFlags(program.command("check"))
  .description("test a program against the solver, and shrink a row that breaks it")
  .argument(
    "<command...>",
    "the program and its arguments; with no --problem it reads a count, then the row",
  )
  .passThroughOptions()
  .addHelpText(
    "after",
    examples(
      "check --problem cses-1097 -- ./a.out",
      'check --answer margin --filter "row.length % 2 === 0" -- python3 solution.py',
    ),
  )
  .action(async (command, flags) => (await import("./check/command")).runCheck(command, flags));

withRowFlags(program.command("cases"))
  .description("write a judge's test set: 01.in, 01.out and so on")
  .requiredOption("--out <folder>", "where to write; no file is overwritten")
  .option("--count <n>", "how many pairs of files", integerFrom(1, MOST_CASES), OPENING_ROWS)
  .addHelpText(
    "after",
    examples(
      "cases --problem cses-1097 --out tests",
      "cases --answer margin --max-length 50 --out tests",
    ),
  )
  .action(async (flags) => (await import("./cases/command")).runCases(flags));

try {
  await program.parseAsync();
} catch (error) {
  // Status 1 is kept for a fault in a checked program, so even our own crash must not use it.
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
  if (error instanceof InputError || (error instanceof Error && "code" in error)) {
    if (!(error instanceof CommanderError)) notify(error.message);
  } else {
    console.error(error);
  }
}
