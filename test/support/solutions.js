// A right solution of LeetCode 486 in each language, for the tests and the benchmark of `judge`.

/**
 * By extension: the `tool` that it needs, the function as the site takes it (with a line that
 * prints), and what goes `before` and `after` that to make a whole program.
 */
export const SOLUTIONS = {
  py: {
    tool: "python3",
    source: `class Solution:
    def predictTheWinner(self, nums: List[int]) -> bool:
        gap = nums[:]
        for width in range(1, len(nums)):
            gap = [max(nums[i] - gap[i + 1], nums[i + width] - gap[i]) for i in range(len(gap) - 1)]
        print("gap", gap)
        return gap[0] >= 0
`,
    before: "from typing import List\n",
    after: `
input()
print(Solution().predictTheWinner([int(word) for word in input().split()]))
`,
  },
  cpp: {
    tool: "g++",
    source: `class Solution {
public:
    bool predictTheWinner(vector<int>& nums) {
        deque<int> gap(nums.begin(), nums.end());
        for (int width = 1; gap.size() > 1; width++, gap.pop_back())
            for (size_t i = 0; i + 1 < gap.size(); i++) gap[i] = max(nums[i] - gap[i + 1], nums[i + width] - gap[i]);
        cout << "gap " << gap[0];
        return gap[0] >= 0;
    }
};
`,
    before: "#include <bits/stdc++.h>\nusing namespace std;\n",
    after: `
int main() {
    int n;
    cin >> n;
    vector<int> row(n);
    for (int& value : row) cin >> value;
    cout << boolalpha << Solution().predictTheWinner(row);
}
`,
  },
  c: {
    tool: "gcc",
    source: `bool predictTheWinner(int* nums, int numsSize) {
    int gap[numsSize];
    memcpy(gap, nums, sizeof gap);
    for (int width = 1; width < numsSize; width++)
        for (int i = 0; i < numsSize - width; i++) gap[i] = fmax(nums[i] - gap[i + 1], nums[i + width] - gap[i]);
    printf("gap %d", gap[0]);
    return gap[0] >= 0;
}
`,
    before: "#include <math.h>\n#include <stdbool.h>\n#include <stdio.h>\n#include <string.h>\n",
    after: `
int main(void) {
    int n, row[20];
    scanf("%d", &n);
    for (int k = 0; k < n; k++) scanf("%d", row + k);
    puts(predictTheWinner(row, n) ? "true" : "false");
}
`,
  },
  java: {
    tool: "javac",
    source: `class Solution {
    public boolean predictTheWinner(int[] nums) {
        int[] gap = Arrays.stream(nums).toArray();
        for (int width = 1; width < nums.length; width++)
            for (int i = 0; i < nums.length - width; i++) gap[i] = Math.max(nums[i] - gap[i + 1], nums[i + width] - gap[i]);
        System.out.print("gap " + gap[0]);
        return gap[0] >= 0;
    }
}
`,
    before: "import java.util.*;\n",
    after: `
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] row = new int[in.nextInt()];
        for (int k = 0; k < row.length; k++) row[k] = in.nextInt();
        System.out.println(new Solution().predictTheWinner(row));
    }
}
`,
  },
  go: {
    tool: "go",
    source: `func predictTheWinner(nums []int) bool {
  gap := make([]int, len(nums))
  copy(gap, nums)
  for width := 1; width < len(nums); width++ {
    for i := range nums[width:] {
      gap[i] = max(nums[i]-gap[i+1], nums[i+width]-gap[i])
    }
  }
  fmt.Print("gap ", gap[0])
  return gap[0] >= 0
}
`,
    before:
      'package main\nimport "fmt"\nfunc max(a, b int) int { if a > b { return a }; return b }\n',
    after: `
func main() {
  var n int
  fmt.Scan(&n)
  row := make([]int, n)
  for k := range row { fmt.Scan(&row[k]) }
  fmt.Println(predictTheWinner(row))
}
`,
  },
  rs: {
    tool: "rustc",
    source: `impl Solution {
    pub fn predict_the_winner(nums: Vec<i32>) -> bool {
        let mut gap = nums.to_vec();
        for width in 1..nums.len() {
            gap = (0..gap.len() - 1).map(|i| i32::max(nums[i] - gap[i + 1], nums[i + width] - gap[i])).collect();
        }
        print!("gap {}", gap[0]);
        return gap[0] >= 0;
    }
}
`,
    before: "struct Solution;\n",
    after: `
fn main() {
    let line = std::io::stdin().lines().nth(1).unwrap().unwrap();
    println!("{}", Solution::predict_the_winner(line.split(' ').flat_map(str::parse).collect()));
}
`,
  },
  js: {
    source: `var predictTheWinner = function (nums) {
  gap = nums;
  for (width = 1; width < nums.length; width++) {
    gap = gap.slice(1).map((next, i) => Math.max(nums[i] - next, nums[i + width] - gap[i]));
  }
  console.log("gap", gap);
  return gap[0] >= 0;
};
`,
    before: "",
    after: `
const words = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\\s+/);
console.log(predictTheWinner(words.slice(1).map(Number)));
`,
  },
  ts: {
    source: `function predictTheWinner(nums: number[]): boolean {
  let gap: number[] = nums;
  for (let width = 1; width < nums.length; width++) {
    gap = gap.slice(1).map((next, i) => Math.max(nums[i] - next, nums[i + width] - gap[i]));
  }
  console.log("gap", gap);
  return gap[0] >= 0;
}
`,
    before: 'import { readFileSync } from "fs";\n',
    after: `
const words: string[] = readFileSync(0, "utf8").trim().split(/\\s+/);
console.log(predictTheWinner(words.slice(1).map(Number)));
`,
  },
};

/** The function with its printing line left blank. */
export const silent = (source) => source.replace(/.*"gap.*/, "");

/** A program that reads a count and a row, and prints true or false. */
export function wholeProgram(extension) {
  const { before, source, after } = SOLUTIONS[extension];
  return before + silent(source) + after;
}
