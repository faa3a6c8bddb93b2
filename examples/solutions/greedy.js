// A wrong solution for `predict-the-winner check --answer margin` to find: it takes the larger end.
import { readFileSync } from "node:fs";

const row = readFileSync(0, "utf8").trim().split(/\s+/).slice(1).map(Number);
let margin = 0;
for (let sign = 1; row.length > 0; sign = -sign) {
  margin += sign * (row[0] >= row.at(-1) ? row.shift() : row.pop());
}
console.log(String(margin));
