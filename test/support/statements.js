/**
 * The example of each problem's statement. Those from baekjoon-11062 on are recalled, not copied.
 */
export const STATEMENTS = {
  "leetcode-486": { rows: [[1, 5, 2]], input: "[1,5,2]\n", output: "false\n" },
  "leetcode-877": { rows: [[5, 3, 4, 5]], input: "[5,3,4,5]\n", output: "true\n" },
  "cses-1097": { rows: [[4, 5, 1, 3]], input: "4\n4 5 1 3\n", output: "8\n" },
  "atcoder-dp-l": { rows: [[10, 80, 90, 30]], input: "4\n10 80 90 30\n", output: "10\n" },
  "usaco-game1": { rows: [[4, 7, 2, 9, 5, 2]], input: "6\n4 7 2 9 5 2\n", output: "18 11\n" },
  "baekjoon-5945": { rows: [[30, 25, 10, 35]], input: "4\n30\n25\n10\n35\n", output: "60\n" },
  "baekjoon-11062": {
    rows: [
      [1, 2, 5, 2],
      [1, 1, 1, 1, 2, 2, 2, 2, 2],
    ],
    input: "2\n4\n1 2 5 2\n9\n1 1 1 1 2 2 2 2 2\n",
    output: "6\n8\n",
  },
  "gfg-optimal-strategy": { rows: [[5, 3, 7, 10]], input: "4\n5 3 7 10\n", output: "15\n" },
  "gfg-pots-of-gold": { rows: [[8, 15, 3, 7]], input: "4\n8 15 3 7\n", output: "22\n" },
  "interviewbit-coins": { rows: [[1, 2, 3, 4]], input: "4\n1 2 3 4\n", output: "6\n" },
};
