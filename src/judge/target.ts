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

// The problems that a function's name is enough to tell.
const TOLD_BY_FUNCTION = PROBLEM_NAMES.filter((problem) => !PROBLEMS[problem].hasCommonNames);
// stoneGameII to stoneGameIX are other games.
const SEQUEL = /game_?(?:i[ixv]|vi{0,3}|iii)$/i;

// The problem whose function this is a variant of, such as stoneGame1 or PredictTheWinner_DP.
const problemLike = (word: string): ProblemName | undefined =>
  TOLD_BY_FUNCTION.find(
    (of) => !SEQUEL.test(word) && namesOf(of).some((name) => word.includes(name)),
  );

// Whether some code, in any language, defines a function of this name and does not just call it.
function defines(code: string, name: string): boolean {
  // After a keyword; exported under it; given a value that is no import; or with a body, and not in a condition.
  const forms = [
    /\b(?:def|fn|function\*?|func(?:\s*\([^()]*\))?)\s+NAME\b/,
    /\bexport\s*\{[^{}]*\bas\s+NAME\b/,
    /\bNAME\s*(?::[^=;\n]*)?=(?!=|\s*(?:await\s+)?(?:require|import)\b)|\bNAME\s*:\s*(?:async|function|\()/,
    /\bNAME(?<!(?:[.!|=]|&&|\b(?:if|while|match|switch)\s)\s*[\w:]*NAME)\s*(?:<[^(]*>)?\((?:[^()]|\([^()]*\))*\)[^;(){}=\n]*\s*\{/,
  ];
  const pattern = forms.map(({ source }) => source).join("|");
  return new RegExp(pattern.replaceAll("NAME", name)).test(code);
}

/** The target of a file, given the options. Throws a refusal that says which flag is missing. */
export function findTarget(
  { code, text, path }: Record<"code" | "text" | "path", string>,
  options: JudgeOptions,
): Target {
  const { problem, function: named, answer } = options;
  const defined = (names: readonly string[]): string[] =>
    names.filter((name) => defines(code, name));
  const targetOf = (of?: ProblemName, functions = of ? defined(namesOf(of)) : []): Target => ({
    problem: of,
    kind: functions.length > 0 ? "function" : "program",
    functions,
  });
  const hasFunction = (of: ProblemName): boolean => defined(namesOf(of)).length > 0;
  const solved = (problem ? [problem] : TOLD_BY_FUNCTION).filter(hasFunction);

  if (named !== undefined) {
    const functions = defined(defines(code, named) ? [named] : spellingsOf(named));
    if (functions.length === 0) throw new Unrelated(noSuchFunction([named]));
    const like = problemLike(named) ?? solved[0];
    // With an answer of its own, a name as plain as maximumAmount is somebody's own assignment.
    const isOwn = answer !== undefined && PROBLEMS[like]?.answer === "first";
    return targetOf(problem ?? (isOwn ? undefined : like), functions);
  }
  if (problem !== undefined && namesOf(problem).length === 0) return targetOf(problem);
  if (solved.length === 1) return targetOf(solved[0]);
  if (solved.length > 1) {
    const message = `It has the functions of ${solved.join(" and ")}. Choose one with --problem.`;
    throw new Refusal("not-run", message);
  }
  if (problem === undefined && answer !== undefined) return targetOf();

  const byName = problem === undefined ? problemByName(path, text) : undefined;
  if (byName !== undefined && (namesOf(byName).length === 0 || hasFunction(byName))) {
    return { ...targetOf(byName), isByName: true };
  }
  throw whyNoTarget(defined([...new Set(code.match(/\w+/g))].filter(problemLike)), problem, byName);
}

// bestLead, best_lead and BestLead, with the given one first.
function spellingsOf(name: string): string[] {
  const snake = name.replace(/(?<=[a-z\d])(?=[A-Z])/g, "_").toLowerCase();
  const camel = snake.replace(/(?<=[^_])_(.)/g, (_, first: string) => first.toUpperCase());
  return [...new Set([name, camel, snake, camel[0].toUpperCase() + camel.slice(1)])];
}

function whyNoTarget(similar: string[], given?: ProblemName, byName?: ProblemName): Refusal {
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
    `It has no function that we know. Name one with --function or, for a whole program, pass --answer or --problem: ${programs}.`,
  );
}
