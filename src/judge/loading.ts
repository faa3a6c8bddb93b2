// Whether a function may be called, given what its file did as it loaded. The wrappers of JavaScript
// and Python only say what they saw, so this is the one rule for both. docs/judge.md states it.
import { existsSync, readFileSync } from "node:fs";
import { Refusal } from "./refusal";
import type { Workspace } from "./runners/workspace";

/** What a top-level statement does with the file's names. A property counts as ".name". */
interface Statement {
  /** Those that it gives a value as it runs. */
  readonly sets: readonly string[];
  /** Those that it mentions, also within its functions. */
  readonly uses: readonly string[];
  /** Those that it gives something other than a function, a class or a module, at any time. */
  readonly variables: readonly string[];
  /** Whether it takes effect before the file's first line. */
  readonly isHoisted?: boolean;
}

/** What a wrapper saw. Statements are given by number, and one past the last stands for "later". */
interface Loading {
  /** The first statement that read input, and the last that looked at the arguments. */
  readonly read?: number;
  readonly look?: number;
  /** The statement at which the file stopped, or meant to. */
  readonly stop?: number;
  /**
   * Why it did: for want of input or with status 0, with another status, with an error that may come
   * from the host that it was written for, or with any other error.
   */
  readonly kind?: "input" | "exit" | "host" | "error";
  readonly error?: string;
}

// Through these, a statement can set anything. Python's eval cannot, and many drivers use it, so
// only JavaScript's outline gives that call its bracket.
const WILD = "globalThis global eval( .prototype globals vars builtins setattr exec *".split(" ");

/**
 * Throws the file's refusal, unless its function is in a state that the whole file would have left.
 * `label` names the function that the wrapper found, and `names` are all that it looked for.
 */
export function checkLoading(
  workspace: Workspace,
  label: string | undefined,
  names: readonly string[],
): void {
  const read = <T>(name: string): T => JSON.parse(readFileSync(workspace.path(name), "utf8"));
  if (!existsSync(workspace.path("loading.json"))) return;
  const loading = read<Loading>("loading.json");
  checkExcused(loading);
  if (loading.read === undefined && loading.stop === undefined) return;

  const unset = label ? unsetName(read("outline.json"), loading, label, names) : names[0];
  if (unset === undefined) return;
  const what = WILD.includes(unset) ? "all that its function needs" : unset.replace(".", "");
  const message = `It wants input or exits, and may not have set ${what} by then.`;
  throw new Refusal("not-run", message, loading.error);
}

// A failure is excused only if we caused it, by giving no input or no arguments.
function checkExcused({ read, look, stop, kind, error }: Loading): void {
  if (kind === undefined || kind === "input") return;
  if (kind === "host") {
    throw new Refusal("not-run", "It may be written for a test runner or another host.", error);
  }
  if (stop === read || stop === look || (kind === "exit" && read !== undefined)) return;
  if (kind === "exit" || read !== undefined || look !== undefined) {
    throw new Refusal("not-run", "It failed, perhaps for want of input or arguments.", error);
  }
  throw new Refusal(
    "runtime-error",
    "While it loaded, before any row, the program crashed.",
    error,
  );
}

// A name that the function may need, and that the driver or the rest of the file may have set.
function unsetName(
  statements: readonly Statement[],
  { read = Infinity, stop = Infinity }: Loading,
  label: string,
  names: readonly string[],
): string | undefined {
  const own = label.split(/(?=\.)/);
  const defining = statements.filter(({ sets }) => sets.some((name) => own.includes(name)));
  const solution = withSources(
    defining.length > 0 ? defining : statements.slice(0, stop),
    statements,
  );
  const needed = new Set([...own, ...names, "Solution", ...solution.flatMap(({ uses }) => uses)]);

  const unfinished = statements.filter(
    ({ isHoisted }, k) => !isHoisted && (k === read || k >= stop),
  );
  const unset = unfinished.flatMap(({ sets }) => sets).find((name) => needed.has(name));
  if (unset !== undefined) return unset;

  // A driver may also fill a table that is already there, itself or through a function that it calls.
  // One that starts in a callback or a thread was most likely set up last.
  const others = statements.filter((statement) => !solution.includes(statement));
  const starts = statements.slice(Math.min(read, stop, statements.length - 1));
  const driver = withSources(
    starts.filter((statement) => others.includes(statement) && !statement.isHoisted),
    others,
  );
  const variables = new Set(statements.flatMap((statement) => statement.variables));
  const mayChange = (name: string): boolean =>
    WILD.includes(name) || (needed.has(name) && variables.has(name) && !own.includes(name));
  return driver.flatMap(({ uses }) => uses).find(mayChange);
}

// These statements and, among the others, all that set a name which those use.
function withSources(found: readonly Statement[], others: readonly Statement[]): Statement[] {
  const all = new Set(found);
  // This loop also comes to the statements that it adds.
  for (const { uses } of all) {
    for (const other of others) if (other.sets.some((name) => uses.includes(name))) all.add(other);
  }
  return [...all];
}
