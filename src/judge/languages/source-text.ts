// The little that is read from source text, where a language cannot be asked.

/** Comments and strings, in the languages that descend from C. */
export const C_NON_CODE = /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|`[^`]*`/g;

/** The text with each match turned into spaces. */
export function blankOut(text: string, nonCode: RegExp): string {
  return text.replace(nonCode, (found) => found.replace(/./g, " "));
}

/** What stands before each brace that is open at `index`, the outermost first. */
export function scopesAt(code: string, index: number): string[] {
  const scopes: string[] = [];
  let start = 0;
  for (const { 0: mark, index: at } of code.slice(0, index).matchAll(/[{};]/g)) {
    if (mark === "{") scopes.push(code.slice(start, at));
    if (mark === "}") scopes.pop();
    start = at + 1;
  }
  return scopes;
}

/** Where a function is defined. */
export interface Definition {
  readonly name: string;
  readonly match: RegExpExecArray;
  readonly scopes: readonly string[];
}

/** The first definition of the first name that has one. One in `Solution` goes before any other. */
export function findDefinition(
  code: string,
  names: readonly string[],
  patternOf: (name: string) => string,
): Definition | undefined {
  const definitions = names.flatMap((name) =>
    [...code.matchAll(new RegExp(patternOf(name), "g"))].map((match) => ({
      name,
      match,
      scopes: scopesAt(code, match.index),
    })),
  );
  return (
    definitions.find(({ scopes }) => /\bSolution\b/.test(scopes.at(-1) ?? "")) ?? definitions[0]
  );
}
