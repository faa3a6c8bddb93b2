/** The margin by bottom-up DP on one diagonal. */
export function iterative(row: Float64Array): number {
  const diagonal = row.slice();
  for (let span = 1; span < row.length; span++) {
    nextDiagonal(row, diagonal, span, row.length - span);
  }
  return row.length === 0 ? 0 : diagonal[0];
}

/** Makes each of the first `count` entries i the margin of values i to i + span, from one less. */
export function nextDiagonal(
  row: Float64Array,
  diagonal: Float64Array,
  span: number,
  count: number,
): void {
  let withoutRight = diagonal[0];
  for (let i = 0; i < count; i++) {
    const withoutLeft = diagonal[i + 1];
    const ifLeft = row[i] - withoutLeft;
    const ifRight = row[i + span] - withoutRight;
    // The greater, with no branch. The two have one parity, so their sum and difference are exact.
    diagonal[i] = (ifLeft + ifRight + Math.abs(ifLeft - ifRight)) * 0.5;
    withoutRight = withoutLeft;
  }
}
