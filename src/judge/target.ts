// Which problem a file solves, and by which function.
import { PROBLEM_NAMES, PROBLEMS, type ProblemName } from "../testing/problems";
import { problemByName } from "./file-name";
import { noSuchFunction, Refusal, Unrelated } from "./refusal";
import type { JudgeOptions } from "./types";

/** A problem, and the names that the function may have. A whole program has none. */
export interface Target {
  readonly problem: ProblemName | undefined;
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

/** Whether some text has a name that could be the function's, if only in a comment. */
export function mayHaveFunction(text: string, { function: named }: JudgeOptions): boolean {
  const names = named === undefined ? PROBLEM_NAMES.flatMap(namesOf) : spellingsOf(named);
  return names.some((name) => text.includes(name));
}

/** The target of some code, given the options. Throws a refusal that says which flag is missing. */
export function findTarget(code: string, path: string, options: JudgeOptions): Target {
  const { problem, function: named, answer } = options;
  // Words that are called, defined or assigned. That leaves out most classes and packages.
  const words = new Set(code.match(/(?<![\w$])[\w$]+(?=\s*[(=:<[])/g));
  const present = (of: ProblemName): string[] => namesOf(of).filter((name) => words.has(name));
  const solved = (problem ? [problem] : TOLD_BY_FUNCTION).filter((of) => present(of).length > 0);

  if (named !== undefined) {
    const functions = words.has(named)
      ? [named]
      : spellingsOf(named).filter((name) => new RegExp(`\\b${name}\\b`).test(code));
    if (functions.length === 0) throw new Unrelated(noSuchFunction([named]));
    const like = problemLike(named) ?? solved[0];
    // With an answer of its own, a name as plain as maximumAmount is somebody's own assignment.
    const isOwn = answer !== undefined && PROBLEMS[like]?.answer === "first";
    return { problem: problem ?? (isOwn ? undefined : like), functions };
  }
  if (problem !== undefined && namesOf(problem).length === 0) return { problem, functions: [] };
  if (solved.length === 1) return { problem: solved[0], functions: present(solved[0]) };
  if (solved.length > 1) {
    const message = `It has the functions of ${solved.join(" and ")}. Choose one with --problem.`;
    throw new Refusal("not-run", message);
  }
  if (problem === undefined && answer !== undefined) return { problem, functions: [] };

  const byName = problem === undefined ? problemByName(path) : undefined;
  if (byName !== undefined && (namesOf(byName).length === 0 || present(byName).length > 0)) {
    return { problem: byName, functions: present(byName), isByName: true };
  }
  throw whyNoTarget([...words].filter(problemLike), problem, byName);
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
