// Rows and answers as a judge writes them.
import { type PlainAnswer, plain } from "../testing/answers";
import type { Format } from "../testing/problems";
import type { CheckSettings } from "../testing/settings";

/** One input, which holds several rows only where the format has `mostRows`. */
export function inputText(rows: readonly number[][], { layout, mostRows }: Format): string {
  const lines = mostRows === undefined ? [] : [String(rows.length)];
  for (const row of rows) {
    if (layout === "list") {
      lines.push(JSON.stringify(row));
      continue;
    }
    lines.push(String(row.length), row.slice(0, layout).join(" "));
    for (let at = layout; at < row.length; at += layout) {
      lines.push(row.slice(at, at + layout).join(" "));
    }
  }
  return `${lines.join("\n")}\n`;
}

/** An answer, as a right program prints it. */
export function answerText(answer: PlainAnswer): string {
  return Array.isArray(answer) ? answer.join(" ") : String(answer);
}

/** The answer that some output spells, as a solver would return it, or else the trimmed text. */
export function readAnswer(output: string): PlainAnswer | string {
  const text = output.trim();
  // Python prints True.
  if (/^(?:true|false)$/i.test(text)) return text.toLowerCase() === "true";
  const words = text.split(/\s+/, 3);
  if (words.length > 2 || !words.every((word) => /^[-+]?\d+$/.test(word))) return text;
  const [first, second] = words.map((word) => plain(BigInt(word)));
  return second === undefined ? first : [first, second];
}

/**
 * Groups rows into inputs of at most `mostRows`. Two of the longest rows never share one, so that
 * its time limit asks little more than it would of a single row.
 */
export async function* inputsOf(
  rows: AsyncIterable<number[]>,
  mostRows: number,
  { maxLength }: CheckSettings,
): AsyncIterable<number[][]> {
  const input: number[][] = [];
  for await (const row of rows) {
    const values = input.reduce((sum, { length }) => sum + length, row.length);
    if (values > 1.5 * maxLength && input.length > 0) yield input.splice(0);
    if (input.push(row) === mostRows) yield input.splice(0);
  }
  if (input.length > 0) yield input;
}
