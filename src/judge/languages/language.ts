// What `judge` needs of a language.
import type { AnswerKind } from "../../testing/types";
import type { Launch } from "../runners/child";

/** One source file, to be made ready to run. */
export interface Job {
  /** The user's path. It goes into no generated code. */
  readonly path: string;
  readonly text: string;
  /** The text with its comments and strings blanked out, and every position kept. */
  readonly code: string;
  /** The names that the function may have, the likeliest first. None for a whole program. */
  readonly functions: readonly string[];
  readonly answer: AnswerKind;
  /** A temporary folder to build and run in. It starts with the language's wrappers. */
  readonly folder: string;
}

/** One language. Its wrappers are in the folder of wrappers/ that has its `id`. */
export interface Language {
  readonly id: string;
  readonly extensions: readonly string[];
  /** The name of the source's copy. Errors have the user's path put in its place. */
  readonly copy: string;
  /** Its comments and strings. */
  readonly nonCode: RegExp;
  /** The error for a package that is not installed, with its name in a group. */
  readonly missingPackage: RegExp;
  /** The error for code in a version of the language that the toolchain lacks, and that version. */
  readonly otherVersion?: readonly [error: RegExp, name: string];
  /** Compiles, and returns how to start the program, or the wrapper that serves the function. */
  build(job: Job): Promise<Launch>;
  /** Where a crash says nothing of its place: a slower build whose crashes do. */
  buildTraced?(job: Job): Promise<Launch>;
}

/** A verdict that needs no row. `errors` is what a compiler or the program wrote. */
export class Refusal extends Error {
  constructor(
    readonly verdict: "compile-error" | "not-run" | "runtime-error" | "time-limit",
    message: string,
    readonly errors: string = "",
  ) {
    super(message);
  }
}

/** The refusal of a file that does not define the function. */
export function noSuchFunction({ functions }: Pick<Job, "functions">): Refusal {
  return new Refusal(
    "not-run",
    `It defines no function ${functions[0]}. Name another with --function.`,
  );
}
