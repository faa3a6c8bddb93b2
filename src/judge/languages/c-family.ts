// What C and C++ have in common.
import { dirname, resolve } from "node:path";
import { type Job, type Language, Refusal } from "./language";
import { C_NON_CODE } from "./source-text";
import { complaintsOf, launch, launchNative, uncallable, write } from "./toolchain";

/** What tells the two apart. */
export interface Dialect extends Pick<Language, "id" | "extensions" | "copy" | "otherVersion"> {
  readonly wrapper: string;
  /** The first is the site's. The rest are tried in turn, for code that was written for an older one. */
  readonly standards: readonly string[];
  compiler(): string[];
  /** The expression that the wrapper calls. */
  callee(job: Job): string;
}

// What an older standard may cure: an unknown flag, a clash with a newer name, a removed function.
const WRONG_STANDARD = /unrecognized|invalid value|ambiguous|redeclared|'(?:gets|random_shuffle)'/;

const TRACED = [
  "-g",
  "-O0",
  "-fsanitize=address,undefined",
  "-fno-sanitize=signed-integer-overflow,shift",
  "-fno-sanitize-recover=all",
];

/** The language of a dialect. */
export function cFamily(dialect: Dialect): Language {
  async function build(job: Job, tuning: readonly string[]): Promise<void> {
    write(job, dialect.copy, job.text);
    const isFunction = job.functions.length > 0;
    const defines = isFunction
      ? [
          `-DWRAPPER_CALLEE=${dialect.callee(job)}`,
          `-DWRAPPER_WINS=${Number(job.answer === "wins")}`,
        ]
      : [];
    const source = isFunction ? dialect.wrapper : dialect.copy;
    const run = (standard: string, ...flags: string[]): Promise<string | undefined> =>
      complaintsOf(
        launch(
          job,
          [
            ...dialect.compiler(),
            `-std=${standard}`,
            ...tuning,
            "-DONLINE_JUDGE",
            ...defines,
            "-iquote",
            dirname(resolve(job.path)),
            "-idirafter",
            ".",
            source,
            ...flags,
          ],
          { LC_ALL: "C" },
        ),
      );

    let complaints: string | undefined;
    let [standard] = dialect.standards;
    for (standard of dialect.standards) {
      const found = await run(
        standard,
        ...(isFunction ? [] : ["-w"]),
        "-o",
        "solution",
        "-lm",
        "-pthread",
      );
      if (found === undefined) return;
      complaints = found;
      if (!WRONG_STANDARD.test(found)) break;
    }
    // Without our call, whatever still fails is the user's. So is a symbol that the linker lacks.
    if (isFunction && !/undefined (?:reference|symbol)/i.test(complaints ?? "")) {
      complaints = await run(standard, "-w", "-DWRAPPER_NO_CALL", "-fsyntax-only");
    }
    throw complaints === undefined
      ? uncallable()
      : new Refusal("compile-error", "It does not compile.", complaints);
  }

  return {
    ...dialect,
    nonCode: C_NON_CODE,
    missingPackage: /fatal error: (?:(.+): No such file|'(.+)' file not found)/,
    async build(job) {
      await build(job, ["-O2"]);
      return launchNative(job);
    },
    async buildTraced(job) {
      await build(job, TRACED);
      return launchNative(job, {
        ASAN_OPTIONS: "detect_leaks=0:handle_abort=1:handle_sigill=1",
        UBSAN_OPTIONS: "print_stacktrace=1",
      });
    },
  };
}
