// Writes build/table.ts: the two-ply table as straight-line AssemblyScript, for each short length.
// Its cells can then stay in registers, and no compiler on the way unrolls a triangle of loops.
// Four neighbouring rows share a vector. docs/algorithms.md has the recurrence.

/** The longest row on which the table beats lanes by a tenth. */
const LONGEST = 12;

// What the first player gets of the values from i to j. On the other player's move, that is the
// worse of the two cells below. On their own, it is the better end, with what follows.
function cell(i, j, isOwnMove) {
  const [withoutLeft, withoutRight] = [`c${i + 1}_${j}`, `c${i}_${j - 1}`];
  if (i === j) return isOwnMove ? `v${i}` : "i32x4.splat(0)";
  if (!isOwnMove) return `i32x4.min_s(${withoutLeft}, ${withoutRight})`;
  if (j === i + 1) return `i32x4.max_s(v${i}, v${j})`;
  return `i32x4.max_s(i32x4.add(v${i}, ${withoutLeft}), i32x4.add(v${j}, ${withoutRight}))`;
}

// Loads value j of each row, and fills the cells that end there.
function column(j, length) {
  const pair = j - (j % 2);
  const load = (p, q) => `v128.load64_lane(${q}, v128.load64_zero(${p}, ${4 * j}), 1, ${4 * j})`;
  const lines = j === pair ? [`const x${j} = ${load("a", "b")}, y${j} = ${load("c", "d")};`] : [];
  lines.push(`const v${j} = ${j === pair ? "first" : "second"}OfPairs<i32>(x${pair}, y${pair});`);
  lines.push(`bits = v128.or(bits, v${j});`);
  lines.push(`const total${j} = ${j === 0 ? "v0" : `i32x4.add(total${j - 1}, v${j})`};`);
  for (let i = j; i >= 0; i--) {
    lines.push(`const c${i}_${j} = ${cell(i, j, (j - i + 1) % 2 === length % 2)};`);
  }
  // Nothing reads this. It makes an engine finish these cells now, which leaves fewer to spill.
  if (j % 2 === 1 && j >= 5 && j < length - 1) lines.push(`v128.store(WORK_A, c0_${j});`);
  return lines;
}

const loop = (length) => `
  if (length == ${length}) {
    for (let row: RowRef = 0; row < end; row += 16, a += 4 * stride) {
      const b = a + stride, c = b + stride, d = c + stride;
      ${Array.from({ length }, (_, j) => column(j, length).join("\n      ")).join("\n      ")}
      setFourOutcomes(row, c0_${length - 1}, total${length - 1});
    }
  }`;

/** The source of build/table.ts. */
export const UNROLLED_TABLE = `
import { RowRef, rowAddress, setFourOutcomes, WORK_A } from "../assembly/memory";
import { firstOfPairs, secondOfPairs } from "../assembly/simd";

export const LONGEST_UNROLLED = ${LONGEST};

// Solves the rows before \`end\`, of \`length\` 32-bit values each, which start \`stride\` bytes apart.
// Exact while length * largest fits i32. Lanes past the last row read slack, and write to it.
// Returns every bit that a value had, which bounds them unless one is negative.
export function solveByTable(end: RowRef, length: i32, stride: usize): v128 {
  let bits = i32x4.splat(0);
  let a = rowAddress<i32>(0);${Array.from({ length: LONGEST }, (_, k) => loop(k + 1)).join("")}
  return bits;
}
`;
