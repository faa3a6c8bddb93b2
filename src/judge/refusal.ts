import type { Verdict } from "./types";

/** A verdict that needs no row. `errors` is what a compiler or the program wrote. */
export class Refusal extends Error {
  constructor(
    readonly verdict: Exclude<Verdict, "accepted" | "wrong-answer">,
    message: string,
    readonly errors: string = "",
  ) {
    super(message);
  }
}

/** The refusal of a file that shows no sign of solving this game. A folder may hold hundreds. */
export class Unrelated extends Refusal {
  constructor(message: string) {
    super("not-run", message);
  }
}

/** What is said of a file that does not define the function. */
export function noSuchFunction(functions: readonly string[]): string {
  return `It defines no function ${functions[0]}. Name another with --function.`;
}

/** The refusal of a file whose compiler blames it. */
export function doesNotCompile(errors: string): Refusal {
  return new Refusal("compile-error", "It does not compile.", errors);
}

/** The refusal of a file that uses a package which is missing here. */
export function notInstalled(name: string, errors: string): Refusal {
  return new Refusal("not-run", `It needs ${name}, which is not installed.`, errors);
}

/** The refusal of a file that needs another version of its language. */
export function lacksVersion(version: string, errors: string): Refusal {
  return new Refusal("not-run", `It needs ${version}, which this toolchain lacks.`, errors);
}

/** The refusal of a function that a wrapper cannot call. */
export function uncallable(): Refusal {
  return new Refusal(
    "not-run",
    "Its function cannot be called with just a row, or a row and its length, as the site would call it.",
  );
}
