// Answers that owe nothing to src/ or assembly/. Each oracle is tested against the one before it.

const larger = (a, b) => (a > b ? a : b);

/** The margin by walking the whole game tree. */
export function treeMargin(row) {
  if (row.length === 0) return 0n;
  return larger(
    BigInt(row[0]) - treeMargin(row.slice(1)),
    BigInt(row.at(-1)) - treeMargin(row.slice(0, -1)),
  );
}

/** `table[length][start]` is the margin of that sub-row. */
export function marginTable(row) {
  const values = Array.from(row, BigInt);
  const table = [Array.from({ length: values.length + 1 }, () => 0n)];
  for (let length = 1; length <= values.length; length++) {
    const shorter = table[length - 1];
    table.push(
      shorter
        .slice(1)
        .map((afterLeft, i) => larger(values[i] - afterLeft, values[i + length - 1] - shorter[i])),
    );
  }
  return table;
}

/** The margin by the table. */
export const tableMargin = (row) => marginTable(row)[row.length][0];

/** The margin of a long row: fuse every peak, then deal out what is left from the largest down. */
export const fusedMargin = (row) => dealtOut(fusedRow(row));

const dealtOut = (values) =>
  values.sort((a, b) => (a < b ? -1 : 1)).reduce((margin, value) => value - margin, 0n);

function fusedRow(row) {
  const left = [];
  for (const value of row) {
    let end = left.push(BigInt(value));
    for (; end >= 3 && left[end - 3] <= left[end - 2] && left[end - 2] >= left[end - 1]; end -= 2) {
      left.push(left.pop() - left.pop() + left.pop());
    }
  }
  return left;
}

/** What `solve(row, { bigint: true })` must return. */
export function exactOutcome(row, marginOf = row.length <= 40 ? tableMargin : fusedMargin) {
  const margin = marginOf(row);
  let total = 0n;
  for (const value of row) total += BigInt(value);
  const winner = margin === 0n ? "tie" : margin > 0n ? "first" : "second";
  return { winner, margin, first: (total + margin) / 2n, second: (total - margin) / 2n };
}

/** What `bestMove(row, { bigint: true })` must return. */
export function exactMove(row, marginOf) {
  const marginIfLeft = BigInt(row[0]) - marginOf(row.slice(1));
  const marginIfRight = BigInt(row.at(-1)) - marginOf(row.slice(0, -1));
  const [side, index] = marginIfRight > marginIfLeft ? ["right", row.length - 1] : ["left", 0];
  return { side, index, value: BigInt(row[index]), marginIfLeft, marginIfRight };
}

/** What `solve(row)` must return. */
export function expectedOutcome(row, marginOf) {
  const { winner, margin, first, second } = exactOutcome(row, marginOf);
  return { winner, margin: Number(margin), first: Number(first), second: Number(second) };
}

/** What `solveBatch(rows, { bigint })` must return. */
export function expectedBatch(rows, bigint = false) {
  const outcomes = rows.map((row) => exactOutcome(row));
  const column = (field) =>
    bigint
      ? BigInt64Array.from(outcomes, (o) => o[field])
      : Float64Array.from(outcomes, (o) => Number(o[field]));
  return { margin: column("margin"), first: column("first"), second: column("second") };
}

/** The margin of a board by walking its game tree. */
export function boardMargin(rows, stacks, known = new Map()) {
  const key = `${rows.join("|")}/${stacks.join("|")}`;
  if (!known.has(key)) {
    const after = (value, newRows, newStacks) =>
      BigInt(value) - boardMargin(newRows, newStacks, known);
    const moves = [
      ...rows.flatMap((row, k) =>
        row.length === 0
          ? []
          : [
              after(row[0], rows.with(k, row.slice(1)), stacks),
              after(row.at(-1), rows.with(k, row.slice(0, -1)), stacks),
            ],
      ),
      ...stacks.flatMap((stack, k) =>
        stack.length === 0 ? [] : [after(stack[0], rows, stacks.with(k, stack.slice(1)))],
      ),
    ];
    known.set(key, moves.length === 0 ? 0n : moves.reduce(larger));
  }
  return known.get(key);
}

/**
 * The margin of a large board with up to two stacks. Those make one row, with a value between their
 * bottoms that is so low that it is taken last.
 */
export function fusedBoardMargin(rows, [one = [], other = []]) {
  const low = -(10n ** 100n);
  const parts = [...rows, [...one, low, ...other.toReversed()]];
  return dealtOut(parts.flatMap(fusedRow)) - (parts.flat().length % 2 === 1 ? low : -low);
}

/** What `solveRing(ring, { bigint: true })` must return, by trying every opening. */
export function exactRing(ring, marginOf) {
  const margins = ring.map(
    (value, k) => BigInt(value) - marginOf([...ring.slice(k + 1), ...ring.slice(0, k)]),
  );
  const best = margins.reduce(larger);
  return { ...exactOutcome(ring, () => best), index: margins.indexOf(best) };
}
