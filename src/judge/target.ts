// Which problem a file solves, and by which function.
import { PROBLEM_NAMES, PROBLEMS, type ProblemName } from "../testing/problems";
import { noSuchFunction, Refusal } from "./languages/language";

/** A problem, and the names that the function may have. A whole program has none. */
export interface Target {
  readonly problem: ProblemName | undefined;
  readonly functions: readonly string[];
}

const namesOf = (problem: ProblemName): readonly string[] => PROBLEMS[problem].functions ?? [];

// The problem whose function this is a variant of, such as stoneGame1 or PredictTheWinner_DP.
const problemLike = (word: string): ProblemName | undefined =>
  PROBLEM_NAMES.find((problem) => namesOf(problem).some((name) => word.includes(name)));

/** The target of some code, given the flags. Throws a refusal that says which flag is missing. */
export function findTarget(
  code: string,
  problem: ProblemName | undefined,
  named: string | undefined,
): Target {
  // Words that are called, defined or assigned. That leaves out most classes and packages.
  const words = new Set(code.match(/[\w$]+(?=\s*[(=:<])/g));
  const present = (of: ProblemName): string[] => namesOf(of).filter((name) => words.has(name));
  const solved = (problem === undefined ? PROBLEM_NAMES : [problem]).filter(
    (of) => present(of).length > 0,
  );

  if (named !== undefined) {
    return { problem: problem ?? problemLike(named) ?? solved[0], functions: [named] };
  }
  if (problem !== undefined && namesOf(problem).length === 0) return { problem, functions: [] };
  if (solved.length === 1) return { problem: solved[0], functions: present(solved[0]) };
  if (solved.length > 1) {
    throw new Refusal(
      "not-run",
      `It has the functions of ${solved.join(" and ")}. Choose one with --problem.`,
    );
  }

  const similar = [...words].filter(problemLike);
  if (similar.length > 0) {
    throw new Refusal(
      "not-run",
      `Name the function to call with --function: it has ${similar.slice(0, 5).join(", ")}.`,
    );
  }
  if (problem !== undefined) throw noSuchFunction({ functions: namesOf(problem) });
  const programs = PROBLEM_NAMES.filter((of) => namesOf(of).length === 0).join(", ");
  throw new Refusal(
    "not-run",
    `It has no LeetCode function. Name one with --function or, for a whole program, pass --problem: ${programs}.`,
  );
}
