// What C and C++ have in common.
import { doesNotCompile, type Refusal, uncallable } from "../refusal";
import type { Launch } from "../runners/child";
import type { Job, Language } from "./language";
import { C_NON_CODE, lengthPlace } from "./source-text";
import { complaintsOf, launch, launchNative, toolFailed } from "./toolchain";

/** What tells the two apart. */
export interface Dialect extends Pick<Language, "id" | "extensions" | "copy" | "otherVersions"> {
  /** Its wrapper comes first. */
  readonly files: Record<string, string>;
  /** The flags of each standard, tried in turn while the complaints match `wrongStandard`. */
  readonly standards: readonly (readonly string[])[];
  readonly wrongStandard: RegExp;
  /** What LeetCode checks. */
  readonly siteChecks: readonly string[];
  /** Macros that the site gives a function, by name. One is defined only if linking misses it. */
  readonly siteMacros?: Readonly<Record<string, string>>;
  compiler(): string[];
  /** The refusal of a file that does not compile, if that has another cause than a mistake. */
  refusalOf?(job: Job): Refusal | undefined;
  /** The macros that tell the wrapper what to call. */
  macros(job: Job): Record<string, string | number>;
}

// With the address space as random as newer Linux makes it, older sanitizers crash in movable code.
const SANITIZED = [
  "-g1",
  "-fno-sanitize-recover=all",
  ...(process.platform === "linux" ? ["-no-pie"] : []),
];
// To find a crash, and not what is harmless at -O2.
const TRACED = [
  "-O0",
  "-fsanitize=address,undefined",
  "-fno-sanitize=signed-integer-overflow,shift",
];
const SANITIZER_ENV = {
  ASAN_OPTIONS: "detect_leaks=0:handle_abort=1:handle_sigill=1:quarantine_size_mb=16",
  UBSAN_OPTIONS: "print_stacktrace=1",
};
const UNDEFINED_SYMBOL = /undefined (?:reference|symbol)/i;
const FOUND_BY_WHOLE_BUILD = /undefined (?:reference|symbol)|Werror.*return-type/i;

/** A header that includes those of the given names that the compiler has. */
export function headerOf(names: string): string {
  return names.replace(/\S+/g, "\n#if __has_include(<$&>)\n#include <$&>\n#endif\n");
}

/** The language of a dialect. */
export function cFamily(dialect: Dialect): Language {
  const isSanitized = ({ settings, kind }: Job): boolean =>
    settings.problem.isSanitized === true && kind === "function";

  return {
    ...dialect,
    nonCode: C_NON_CODE,
    coercesNumbers: true,
    missingPackage: /fatal error: (?:(.+): No such file|'(.+)' file not found)/,
    async build(job) {
      if (!isSanitized(job)) return build(dialect, job, ["-O2"]);
      const checks = ["-O1", ...SANITIZED, ...dialect.siteChecks];
      if (await canRun(dialect, job, checks)) return build(dialect, job, checks);
      job.notes.push(
        "The sanitizers that the site uses cannot run here, so undefined behaviour may pass.",
      );
      return build(dialect, job, ["-O2", ...checks.filter((flag) => flag.startsWith("-W"))]);
    },
    async buildTraced(job) {
      const checks = [...TRACED, ...SANITIZED];
      if (isSanitized(job) || !(await canRun(dialect, job, checks))) return undefined;
      return build(dialect, job, checks);
    },
  };
}

// Whether an empty program builds and runs with these flags.
async function canRun(dialect: Dialect, { workspace }: Job, flags: string[]): Promise<boolean> {
  workspace.write({ ...dialect.files, [dialect.copy]: "int main(void) { return 0; }\n" });
  const command = [...dialect.compiler(), ...flags, dialect.copy, "-o", "solution"];
  if ((await complaintsOf(workspace, launch(workspace, command))) !== undefined) return false;
  return (await complaintsOf(workspace, launchNative(workspace, SANITIZER_ENV))) === undefined;
}

async function build(dialect: Dialect, job: Job, tuning: readonly string[]): Promise<Launch> {
  const { workspace, home } = job;
  const isFunction = job.kind === "function";
  workspace.write({
    ...dialect.files,
    [dialect.copy]: isFunction ? withReturnInMain(job) : job.text,
  });
  const [wrapper] = Object.keys(dialect.files);
  const source = isFunction ? [...defines(dialect, job), wrapper] : ["-w", dialect.copy];
  const paths = ["-iquote", home, "-idirafter", "."];
  const command = [...dialect.compiler(), ...tuning, "-DONLINE_JUDGE", ...paths, ...source];
  const run = (...flags: string[]): Promise<string | undefined> =>
    complaintsOf(workspace, launch(workspace, [...command, ...flags]));

  let complaints: string | undefined;
  let [standard] = dialect.standards;
  for (standard of dialect.standards) {
    const whole = [...standard, "-o", "solution", "-lm", "-pthread"];
    complaints = await run(...whole);
    const missed = isFunction ? missedMacros(dialect, complaints ?? "") : [];
    if (missed.length > 0) complaints = await run(...whole, ...missed);
    if (complaints === undefined) return launchNative(workspace, SANITIZER_ENV);
    if (!dialect.wrongStandard.test(complaints)) break;
  }
  const refusal = dialect.refusalOf?.(job);
  if (refusal !== undefined) throw refusal;
  // Without our call, whatever still fails is the user's. So is what only a whole build finds.
  if (isFunction && !FOUND_BY_WHOLE_BUILD.test(complaints ?? "")) {
    complaints = await run(...standard, "-w", "-DWRAPPER_NO_CALL", "-fsyntax-only");
  }
  if (complaints === undefined) throw uncallable();
  if (!/:\d+:/.test(complaints) && !UNDEFINED_SYMBOL.test(complaints)) throw toolFailed(complaints);
  throw doesNotCompile(complaints);
}

function missedMacros({ siteMacros = {} }: Dialect, complaints: string): string[] {
  if (!UNDEFINED_SYMBOL.test(complaints)) return [];
  return Object.entries(siteMacros)
    .filter(([name]) => new RegExp(`(?:to .|symbol: |"_)${name}\\b`).test(complaints))
    .map(([name, definition]) => `-D${name}${definition}`);
}

function defines(dialect: Dialect, job: Job): string[] {
  const macros = { LENGTH_AT: lengthPlace(job), ...dialect.macros(job) };
  return Object.entries(macros).map(([name, value]) => `-DWRAPPER_${name}=${value}`);
}

// The wrapper renames the file's own main, which may then no longer leave out its return.
function withReturnInMain({ text, code }: Job): string {
  const main = /\bmain(?<!void\s+main)\s*\([^()]*\)\s*\{/.exec(code);
  let depth = 0;
  for (let at = main?.index ?? Infinity; at < code.length; at++) {
    if (code[at] === "{") depth++;
    if (code[at] === "}" && --depth === 0) return `${text.slice(0, at)};return 0;${text.slice(at)}`;
  }
  return text;
}
