// The likely cause of a wrong answer. A shrunk row fits many by chance, so a cause must fit every
// answer that the solution gave.
import { type Outcome, solve } from "predict-the-winner";
import { type PlainAnswer, type OutcomeKind, ANSWERS, isSame } from "../testing/answers";
import { answerText } from "./problem-format";

// What a solution may give by mistake.
const QUANTITIES = {
  ...ANSWERS,
  second: { words: "the second player's total", of: ({ second }: Outcome<bigint>) => second },
};
type Quantity = keyof typeof QUANTITIES;

// How many different answers make a pattern.
const ENOUGH = 3;

/** Watches a solution's answers. */
export class Causes {
  // What every answer so far has been equal to.
  private quantities: Quantity[] = Object.keys(QUANTITIES) as Quantity[];
  // A few of the different answers that were given, and that were right.
  private readonly given: Set<string> = new Set();
  private readonly expected: Set<string> = new Set();
  // Whether it has been right about the winner of every row but the ties.
  private knowsNonTies: boolean = true;
  private gaveNumber: boolean = false;

  constructor(private readonly kind: OutcomeKind) {}

  /** Whether the answers are too few to tell a pattern from chance. */
  get needsAnswers(): boolean {
    if (this.knowsNonTies) return true;
    // True and false are all the answers that who wins can have.
    const mayBeNumber = this.quantities.some((quantity) => quantity !== "wins");
    return this.given.size < (mayBeNumber ? ENOUGH : 2);
  }

  observe(row: readonly number[], actual: unknown): void {
    const outcome = solve(row, { bigint: true });
    // A function's 1 and 0 may have been taken for true and false.
    const readings = typeof actual === "boolean" ? [actual, Number(actual)] : [actual];
    this.quantities = this.quantities.filter((quantity) =>
      readings.some((reading) => isSame(reading, QUANTITIES[quantity].of(outcome))),
    );
    const isTie = outcome.margin === 0n && actual === false;
    this.knowsNonTies &&= this.kind === "wins" && (isTie || actual === outcome.margin >= 0n);
    this.gaveNumber ||= typeof actual === "number" || typeof actual === "bigint";
    if (this.given.size < ENOUGH) this.given.add(String(actual));
    if (this.expected.size < ENOUGH) this.expected.add(answerText(ANSWERS[this.kind].of(outcome)));
  }

  /** A sentence on why the solution gave `actual`, where its answers show that. */
  explain(actual: unknown, expected: PlainAnswer): string | undefined {
    const { kind, given } = this;
    const asked = ANSWERS[kind].words;
    const text = String(actual).toLowerCase();
    if (text === "") return "It printed nothing.";
    if (/^(?:none|null|undefined|\(\))$/.test(text)) {
      return "It gave no answer. Is a return missing?";
    }

    if (this.knowsNonTies) {
      return "It is wrong only on a tie, which counts as a win for the first player.";
    }
    const [quantity] = this.quantities;
    if (quantity !== undefined && given.size >= ENOUGH) {
      const advice = quantity in ANSWERS ? ` If that is meant, pass --answer ${quantity}.` : "";
      return `It gives ${QUANTITIES[quantity].words}, where ${asked} is asked for.${advice}`;
    }
    if (kind === "wins" && /^(?:[01]|yes|no)$/.test(text)) {
      const meant = text === "1" || text === "yes";
      const rule = "The answer must be true or false, unless --answer names another kind.";
      return `It gives ${String(actual)} for ${meant}. ${rule}`;
    }
    if (typeof actual !== "boolean" && hasAmongWords(text, expected)) {
      return "It prints other text, such as a prompt, beside the answer.";
    }
    const isBoolean = typeof actual === "boolean" && !this.gaveNumber;
    if (typeof actual !== "string" && isBoolean !== (kind === "wins")) {
      return `It must give ${asked}. Is --answer or --problem right?`;
    }
    if (given.size === 1 && this.expected.size > 1) return "It gave the same answer to every row.";
    return undefined;
  }
}

// The digits on either side of a decimal point are not words of their own.
function hasAmongWords(text: string, answer: PlainAnswer): boolean {
  if (/^-?\d+\.\d+$/.test(text)) return false;
  const words = text.replace(/[^\p{L}\d-]+/gu, " ");
  return ` ${words} `.includes(` ${answerText(answer)} `);
}
