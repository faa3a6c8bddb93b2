import { judgeSolution } from "./judge";
import type { Judgement, JudgeOptions, Solution } from "./types";

export type * from "./types";

/**
 * Compiles a solution as its site would, tests it, and gives the verdict. A solution's fault is a
 * verdict, never a rejection. The code runs with your rights, in no sandbox.
 * @example const { verdict } = await judge({ name: "answer.py", source }, { runs: 100 });
 */
export async function judge(solution: Solution, options: JudgeOptions = {}): Promise<Judgement> {
  return (await judgeSolution(solution, options)).judgement;
}
