// The peer of `batch`: readline and JSON.parse around the library, for the files of files.js.
import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { solveBatch } from "predict-the-winner";

const [kind, file] = process.argv.slice(2);
const { parse, answer } = {
  lines: { parse: (line) => ({ nums: JSON.parse(`[${line}]`) }), answer: ({ margin }) => margin },
  csv: {
    parse: (line) => ({ line, nums: JSON.parse(line.slice(line.lastIndexOf("["), -1)) }),
    answer: ({ winner, margin, first, second }, { line }) =>
      `${line},${winner},${margin},${first},${second}`,
  },
  json: {
    parse: JSON.parse,
    answer: (result, record) => JSON.stringify(Object.assign(record, result)),
  },
}[kind];
const waiting = [];

function answerWaiting() {
  const records = waiting.splice(0);
  const { margin, first, second } = solveBatch(records.map(({ nums }) => nums));
  const answers = records.map((record, k) => {
    const winner = margin[k] > 0 ? "first" : margin[k] < 0 ? "second" : "tie";
    return `${answer({ winner, margin: margin[k], first: first[k], second: second[k] }, record)}\n`;
  });
  process.stdout.write(answers.join(""));
}

const lines = createInterface({ input: createReadStream(file) });
lines.on("close", answerWaiting).on("line", (line) => {
  if (line.endsWith(",nums")) console.log(`${line},winner,margin,first,second`);
  else if (waiting.push(parse(line)) >= 2048) answerWaiting();
});
