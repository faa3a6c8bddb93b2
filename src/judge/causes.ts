// The likely cause of a wrong answer. A shrunk row fits many by chance, so a cause must fit every
// answer that the solution gave.
import { type Outcome, solve } from "predict-the-winner";
import { answerOf, isSame } from "../testing/answers";
import type { Answer, AnswerKind } from "../testing/types";
import { answerText } from "./problem-format";

const NAMES = {
  wins: "true or false",
  margin: "the margin",
  first: "the first player's total",
  second: "the second player's total",
  totals: "both totals",
};
type Quantity = keyof typeof NAMES;

const quantityOf = (outcome: Outcome<bigint>, quantity: Quantity): Answer =>
  quantity === "second" ? outcome.second : answerOf(outcome, quantity);

// How many different answers make a pattern.
const ENOUGH = 3;

/** Watches a solution's answers. */
export class Causes {
  // What every answer so far has been equal to.
  private quantities: Quantity[] = Object.keys(NAMES) as Quantity[];
  // A few of the different answers that were given, and that were right.
  private readonly given: Set<string> = new Set();
  private readonly expected: Set<string> = new Set();

  constructor(private readonly kind: AnswerKind) {}

  /** Whether the answers are too few to tell a pattern from chance. */
  get needsAnswers(): boolean {
    return this.given.size < (this.quantities.some((quantity) => quantity !== "wins") ? ENOUGH : 2);
  }

  observe(row: readonly number[], actual: unknown): void {
    const outcome = solve(row, { bigint: true });
    this.quantities = this.quantities.filter((quantity) =>
      isSame(actual, quantityOf(outcome, quantity)),
    );
    if (this.given.size < ENOUGH) this.given.add(String(actual));
    if (this.expected.size < ENOUGH) this.expected.add(answerText(answerOf(outcome, this.kind)));
  }

  /** A sentence on why the solution gave `actual`, where its answers show that. */
  explain(actual: unknown, expected: Answer): string | undefined {
    const { kind, given } = this;
    const text = String(actual).toLowerCase();
    if (text === "") return "It printed nothing.";
    if (/^(?:none|null|undefined|\(\))$/.test(text)) {
      return "It gave no answer. Is a return missing?";
    }

    const [quantity] = this.quantities;
    if (quantity !== undefined && given.size >= ENOUGH) {
      return `It gives ${NAMES[quantity]}, where ${NAMES[kind]} is asked for.`;
    }
    if (kind === "wins" && /^(?:[01]|yes|no)$/.test(text)) {
      return `It gives ${String(actual)} for ${text === "1" || text === "yes"}. The answer must be true or false.`;
    }
    const words = ` ${text.replace(/[^\p{L}\d-]+/gu, " ")} `;
    if (
      typeof actual !== "boolean" &&
      words.includes(` ${answerText(expected)} `) &&
      !/^-?\d+\.\d+$/.test(text)
    ) {
      return "It prints other text, such as a prompt, beside the answer.";
    }
    if (given.size === 1 && this.expected.size > 1) return "It gave the same answer to every row.";
    if (typeof actual !== "string" && (typeof actual === "boolean") !== (kind === "wins")) {
      return `It must give ${NAMES[kind]}. Is --answer or --problem right?`;
    }
    return undefined;
  }
}
