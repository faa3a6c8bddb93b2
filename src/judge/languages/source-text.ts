// The little that is read from source text, where a language cannot be asked.
import { noSuchFunction, Refusal, Unrelated } from "../refusal";
import type { Job } from "./language";

type Named = Pick<Job, "code" | "functions">;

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

/** The first definition of the first name that has one. One in `Solution` goes before any other. */
export function findDefinition(
  { code, functions }: Job,
  patternOf: (name: string) => string,
): { name: string; match: RegExpExecArray; scopes: readonly string[] } {
  const definitions = functions.flatMap((name) =>
    [...code.matchAll(new RegExp(patternOf(name), "g"))].map((match) => ({
      name,
      match,
      scopes: scopesAt(code, match.index),
    })),
  );
  if (definitions.length === 0) throw new Refusal("not-run", noSuchFunction(functions));
  return (
    definitions.find(({ scopes }) => /\bSolution\b/.test(scopes.at(-1) ?? "")) ?? definitions[0]
  );
}

// What may stand between a function's name and its parameters: `= async function`, or `<T>`.
const AFTER_NAME = /(?:[=:]\s*(?:async\s*)?(?:function\s*\w*)?|<[^(]*>)?\s*/;
// Unlike a call's arguments, they have a body, an arrow or a type after them.
const PARAMETERS = /\(([^()]*)\)(?=\s*(?:[{:]|[-=]>)| *[\w[(])/;

/** The parameters of each definition of the function, in any language, without `self`. */
export function parameterLists({ code, functions }: Named): string[][] {
  const name = `\\b(?:${functions.join("|")})\\s*`;
  const definition = new RegExp(name + AFTER_NAME.source + PARAMETERS.source, "g");
  return [...code.matchAll(definition)].map(([, list]) =>
    list
      .split(",")
      .filter((parameter) => !/^\s*(?:$|[&\s]*(?:mut\s+)?(?:self|cls)\b)/.test(parameter)),
  );
}

// Only its name tells a length from, say, a depth.
const LENGTH =
  /\b(?:n|m|N|len|length|size|sz|count|num|\w+(?:Size|Len|Length|_size|_len))\b(?!\s*\[)/;

/** Where the function takes the row's length: 0 before the row, 1 after it, or -1 nowhere. */
export function lengthPlace(job: Named): number {
  const places = parameterLists(job)
    .filter((parameters) => parameters.length === 2)
    .map((parameters) => parameters.map((parameter) => LENGTH.test(parameter)).lastIndexOf(true));
  return Math.max(-1, ...places);
}

/** LeetCode has a maximumAmount too, which takes a grid. */
export function checkTakesRow(job: Job): void {
  if (!job.functions.includes("maximumAmount")) return;
  const [[parameter = ""] = []] = parameterLists(job);
  // Where the parameter has no type, its use tells.
  const name = parameter.trim();
  const indexedTwice = `\\b${name}\\[\\w+\\](?:\\[|\\.length)|\\blen\\(${name}\\[`;
  const isGrid = /^\w+$/.test(name)
    ? new RegExp(indexedTwice).test(job.code)
    : /\[\w*\[|\]\s*\[|<\w+<|\*\*/.test(name);
  if (!isGrid) return;
  throw new Unrelated("Its maximumAmount takes a grid, so it solves another problem.");
}
