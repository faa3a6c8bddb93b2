// What `judge` needs of a language.
import type { Launch } from "../runners/child";
import type { FunctionJob } from "../runners/function";
import type { Target } from "../target";
import type { Failure } from "../trial";

/** One source file, to be made ready to run. */
export interface Job extends Target, FunctionJob {
  /** The user's path or name for it. It goes into no generated code. */
  readonly file: string;
  /** The folder in which to look for the files that it uses. */
  readonly home: string;
  readonly text: string;
  /** The text with its comments and strings blanked out. Every position is kept. */
  readonly code: string;
  /** Sentences for its report, on how it was judged. A recipe may add some. */
  readonly notes: string[];
}

/** The recipe of one language. */
export interface Language {
  /** Its name in a problem's allowances. */
  readonly id: string;
  readonly extensions: readonly string[];
  /** The name of the source's copy. Errors have the user's path put in its place. */
  readonly copy: string;
  /** Its comments and strings. */
  readonly nonCode: RegExp;
  /** The error for a package that is not installed, with its name in a group. */
  readonly missingPackage: RegExp;
  /**
   * The errors for code in a version of the language that the toolchain lacks, and that version.
   */
  readonly otherVersions?: readonly (readonly [error: RegExp, name: string])[];
  /**
   * How its wrapper says that a limit of ours stopped the solution, with the sentence in a group.
   */
  readonly ourLimit?: RegExp;
  /** Whether a site turns any number into true or false, where its function returns one. */
  readonly coercesNumbers?: true;
  /** Compiles, and returns how to start the program, or the wrapper that serves the function. */
  build(job: Job): Promise<Launch>;
  /** A slower build whose crashes name their place, unless `build` made one. */
  buildTraced?(job: Job): Promise<Launch | undefined>;
  /** A sentence on a failure that another toolchain may not have. */
  adviceOn?(failure: Failure, job: Job): string | undefined;
}
