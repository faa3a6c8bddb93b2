// Which problem a file solves, and by which function.
import { PROBLEM_NAMES, PROBLEMS, type ProblemName } from "../testing/problems";
import { problemByName } from "./file-name";
import { noSuchFunction, Refusal, Unrelated } from "./refusal";
import type { JudgeOptions } from "./types";

/** A problem, and how the file solves it. */
export interface Target {
  readonly problem: ProblemName | undefined;
  readonly kind: "function" | "program";
  /** The names that the function may have, the likeliest first. */
  readonly functions: readonly string[];
  /** Whether the file's name decided the problem. */
  readonly isByName?: boolean;
}

const namesOf = (problem: ProblemName): readonly string[] => PROBLEMS[problem].functions ?? [];

// The names that are enough to tell the problem.
const ownNamesOf = (problem: ProblemName): string[] =>
  namesOf(problem).filter((name) => !PROBLEMS[problem].commonNames?.includes(name));
// stoneGameII to stoneGameIX are other games.
const SEQUEL = /game_?(?:i[ixv]|vi{0,3}|iii)$/i;

// The ways in which any language defines a function called NAME.
const DEFINITIONS = [
  // After a keyword.
  /\b(?:def|fn|function\*?|func(?:\s*\([^()]*\))?)\s+NAME\b/,
  // Exported under that name.
  /\bexport\s*\{[^{}]*\bas\s+NAME\b/,
  // Given a value that is no import.
  /\bNAME\s*(?::[^=;\n]*)?=(?!=|\s*(?:await\s+)?(?:require|import)\b)/,
  // As a property of an object.
  /\bNAME\s*:\s*(?:async|function|\()/,
  // With parameters and a body, and not as a call in a condition.
  /\bNAME(?<!(?:[.!|=]|&&|\b(?:if|while|match|switch)\s)\s*[\w:]*NAME)\s*(?:<[^(]*>)?\((?:[^()]|\([^()]*\))*\)[^;(){}=\n]*\s*\{/,
];

// Those of the names that some code defines as functions, and does not just call.
function definedIn(code: string, names: readonly string[]): string[] {
  return names.filter((name) =>
    DEFINITIONS.some(({ source }) => new RegExp(source.replaceAll("NAME", name)).test(code)),
  );
}

// The problem whose function this is a variant of, such as stoneGame1 or PredictTheWinner_DP.
function problemLike(word: string): ProblemName | undefined {
  if (SEQUEL.test(word)) return undefined;
  return PROBLEM_NAMES.find((problem) => ownNamesOf(problem).some((name) => word.includes(name)));
}

/** The target of a file, given the options. Throws a refusal that says which flag is missing. */
export function findTarget(
  { code, text, path }: Record<"code" | "text" | "path", string>,
  options: JudgeOptions,
): Target {
  const { problem, function: named, answer } = options;
  if (named !== undefined) return namedTarget(code, named, options);

  if (problem !== undefined) {
    const target = targetFor(problem, code);
    if (target === undefined) throw whyNoTarget(code, problem);
    return target;
  }

  const solved = problemsSolvedBy(code);
  if (solved.length > 1) {
    const message = `It has the functions of ${solved.join(" and ")}. Choose one with --problem.`;
    throw new Refusal("not-run", message);
  }
  if (solved.length === 1) return targetFor(solved[0], code) as Target;
  if (answer !== undefined) return { problem: undefined, kind: "program", functions: [] };

  const byName = problemByName(path, text);
  const target = byName === undefined ? undefined : targetFor(byName, code);
  if (target === undefined) throw whyNoTarget(code, undefined, byName);
  return { ...target, isByName: true };
}

function problemsSolvedBy(code: string): ProblemName[] {
  return PROBLEM_NAMES.filter((problem) => definedIn(code, ownNamesOf(problem)).length > 0);
}

// Undefined if the problem asks for a function that the code lacks.
function targetFor(problem: ProblemName, code: string): Target | undefined {
  if (namesOf(problem).length === 0) return { problem, kind: "program", functions: [] };
  const functions = definedIn(code, namesOf(problem));
  return functions.length > 0 ? { problem, kind: "function", functions } : undefined;
}

// The function that --function names. Without --problem, its name or its neighbours may tell one.
function namedTarget(code: string, named: string, { problem, answer }: JudgeOptions): Target {
  const exact = definedIn(code, [named]);
  const functions = exact.length > 0 ? exact : definedIn(code, spellingsOf(named));
  if (functions.length === 0) throw new Unrelated(noSuchFunction([named]));
  if (problem !== undefined) return { problem, kind: "function", functions };

  const likely = problemLike(named) ?? problemsSolvedBy(code).at(0);
  // With an answer of its own, a name as plain as maximumAmount is somebody's own assignment.
  const isOwn = answer !== undefined && likely !== undefined && PROBLEMS[likely].answer === "first";
  return { problem: isOwn ? undefined : likely, kind: "function", functions };
}

// bestLead, best_lead and BestLead, with the given one first.
function spellingsOf(name: string): string[] {
  const snake = name.replace(/(?<=[a-z\d])(?=[A-Z])/g, "_").toLowerCase();
  const camel = snake.replace(/(?<=[^_])_(.)/g, (_, first: string) => first.toUpperCase());
  return [...new Set([name, camel, snake, camel[0].toUpperCase() + camel.slice(1)])];
}

function whyNoTarget(code: string, given?: ProblemName, byName?: ProblemName): Refusal {
  const words = [...new Set(code.match(/\w+/g))];
  const similar = definedIn(code, words.filter(problemLike));
  if (similar.length > 0) {
    const names = similar.slice(0, 5).join(", ");
    return new Refusal("not-run", `Name the function to call with --function: it has ${names}.`);
  }
  if (given !== undefined) return new Unrelated(noSuchFunction(namesOf(given)));
  if (byName !== undefined) {
    const message = `It is named for ${byName}. ${noSuchFunction(namesOf(byName))}`;
    return new Refusal("not-run", message);
  }
  const programs = PROBLEM_NAMES.filter((of) => namesOf(of).length === 0).join(", ");
  return new Unrelated(
    "It has no function that we know. Name one with --function or, " +
      `for a whole program, pass --answer or --problem: ${programs}.`,
  );
}
