// Writes build/table.ts: the two-ply table as straight-line AssemblyScript.
// Its cells can then stay in registers, and no compiler on the way unrolls a triangle of loops.
// Four neighbouring rows share a vector. docs/algorithms.md has the recurrence.
//
// The table of a row holds those of its first values, so one loop can serve the shorter lengths of
// its parity too: it leaves off after the row's last value.

/**
 * The longest row of each loop. The shortest rows have a loop each, since leaving off costs them a
 * tenth. For best moves the table beats two passes of lanes up to at least 24 values, but each value
 * more adds 150 bytes to the bundle.
 */
const LOOPS = [1, 2, 3, 4, 5, 6, 19, 20];

const loopFor = (length) =>
  LOOPS.find((longest) => longest >= length && (longest - length) % 2 === 0);

// What the first player gets of the values from i to j by taking the left end, and the right one.
function moves(i, j) {
  if (j <= i + 1) return [`v${i}`, `v${j}`];
  return [`i32x4.add(v${i}, c${i + 1}_${j})`, `i32x4.add(v${j}, c${i}_${j - 1})`];
}

// What they get with best play. On the other player's move, that is the worse of the two cells
// below. On their own, it is the better of their moves.
function cell(i, j, isOwnMove) {
  if (i === j) return isOwnMove ? `v${i}` : "i32x4.splat(0)";
  return isOwnMove ? `i32x4.max_s(${moves(i, j)})` : `i32x4.min_s(c${i + 1}_${j}, c${i}_${j - 1})`;
}

// Loads value j of each row, and fills the cells that end there.
function column(j, longest) {
  const pair = j - (j % 2);
  const load = (p, q) => `v128.load64_lane(${q}, v128.load64_zero(${p}, ${4 * j}), 1, ${4 * j})`;
  const lines = j === pair ? [`const x${j} = ${load("a", "b")}, y${j} = ${load("c", "d")};`] : [];
  lines.push(`const v${j} = ${j === pair ? "first" : "second"}OfPairs<i32>(x${pair}, y${pair});`);
  lines.push(`most = i32x4.max_u(most, v${j});`);
  lines.push(j === 0 ? "total = v0;" : `total = i32x4.add(total, v${j});`);
  for (let i = j; i >= 0; i--) {
    lines.push(`const c${i}_${j} = ${cell(i, j, (j - i + 1) % 2 === longest % 2)};`);
  }
  const length = j + 1;
  if (loopFor(length) === longest) {
    const [left, right] = moves(0, j);
    lines.push(`left = ${left};`, `right = ${right};`, `if (length == ${length}) break;`);
  }
  return lines;
}

const loop = (longest) => `
  if (length <= ${longest} && (length & 1) == ${longest % 2}) {
    for (let row: RowRef = 0; row < end; row += 16, a += 4 * stride) {
      const b = a + stride, c = b + stride, d = c + stride;
      let left: v128, right: v128, total: v128;
      do {
        ${Array.from({ length: longest }, (_, j) => column(j, longest).join("\n        ")).join("\n        ")}
      } while (false);
      if (wantsMoves) {
        const ifLeft = i32x4.sub(left, i32x4.sub(total, left));
        const ifRight = i32x4.sub(right, i32x4.sub(total, right));
        inline.always(storeFourMoves(row, ifLeft, ifRight, length - 1));
      } else {
        const first = i32x4.max_s(left, right);
        const second = i32x4.sub(total, first);
        inline.always(storeFour(row, i32x4.sub(first, second), second, false));
      }
    }
    return most;
  }`;

/** The source of build/table.ts. */
export const UNROLLED_TABLE = `
import { INTS, RowRef, rowRef } from "../assembly/memory";
import { storeFour, storeFourMoves } from "../assembly/outcomes";
import { firstOfPairs, secondOfPairs } from "../assembly/simd";

export const LONGEST_UNROLLED = ${LOOPS.at(-1)};

// Solves \`count\` rows, of \`length\` 32-bit values each. Exact while length * largest fits i32.
// Lanes past the last row read slack, and write to it.
// Stores their outcomes, or their moves if \`wantsMoves\`.
// Returns the greatest value that each lane saw, taken as unsigned.
export function solveByTable(count: i32, length: i32, wantsMoves: bool): v128 {
  const stride = <usize>length * sizeof<i32>();
  const end = rowRef(count);
  let most = i32x4.splat(0);
  let a = INTS;${LOOPS.map(loop).join("")}
  return most;
}
`;
