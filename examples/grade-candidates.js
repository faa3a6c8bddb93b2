// Grades a JSON Lines file of candidate solutions, such as a model's answers to LeetCode 486.
// Each line has an `id`, a file `name` that gives the language, and the `source`.
// Usage: node examples/grade-candidates.js examples/solutions/candidates.jsonl
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { judge } from "predict-the-winner/judge";

const lines = readFileSync(process.argv[2], "utf8").split("\n");
const candidates = lines.filter((line) => line.trim() !== "").map((line) => JSON.parse(line));

// The workers share one iterator, so each candidate is judged once.
const waiting = candidates.entries();
const grades = [];
async function work() {
  for (const [index, { id, name, source }] of waiting) {
    const { verdict, row } = await judge({ name, source }, { problem: "leetcode-486", seed: 1 });
    grades[index] = { id, verdict, row };
  }
}
await Promise.all(Array.from({ length: availableParallelism() }, work));

for (const grade of grades) console.log(JSON.stringify(grade));
