// What a user would write instead of calling the library: fusion on a stack, with no checks.

const LONGEST = 2 ** 20;
const stack = new Float64Array(LONGEST);
// Stack entry i stands for the values from bounds[i] up to bounds[i + 1].
const bounds = new Int32Array(LONGEST + 1);

/** Fuses values onto a stack of `size` entries, and returns its new size. */
function fuse(values, start, end, size = 0) {
  for (let at = start; at < end; at++) {
    let z = values[at];
    while (size >= 2 && stack[size - 1] >= z && stack[size - 1] >= stack[size - 2]) {
      z += stack[size - 2] - stack[size - 1];
      size -= 2;
    }
    stack[size++] = z;
    bounds[size] = at + 1 - start;
  }
  return size;
}

function greedyMargin(size) {
  let margin = 0;
  for (let left = 0, sign = 1; left < size; sign = -sign) {
    margin += sign * (stack[left] >= stack[size - 1] ? stack[left++] : stack[--size]);
  }
  return margin;
}

export const margin = (values, start = 0, end = values.length) =>
  greedyMargin(fuse(values, start, end));

export function outcome(values, start = 0, end = values.length) {
  let total = 0;
  for (let at = start; at < end; at++) total += values[at];
  const lead = margin(values, start, end);
  return { margin: lead, first: (total + lead) / 2, second: (total - lead) / 2 };
}

export function bigOutcome(values) {
  const kept = [];
  let total = 0n;
  for (let z of values) {
    total += z;
    for (let top = kept.length - 1; top >= 1; top -= 2) {
      if (kept[top] < z || kept[top] < kept[top - 1]) break;
      z -= kept.pop();
      z += kept.pop();
    }
    kept.push(z);
  }
  let lead = 0n;
  for (let left = 0, right = kept.length - 1, turn = 0; left <= right; turn++) {
    const value = kept[left] >= kept[right] ? kept[left++] : kept[right--];
    lead = turn % 2 === 0 ? lead + value : lead - value;
  }
  return { margin: lead, first: (total + lead) / 2n, second: (total - lead) / 2n };
}

export function move(values, start = 0, end = values.length) {
  const marginIfLeft = values[start] - margin(values, start + 1, end);
  const marginIfRight = values[end - 1] - margin(values, start, end - 1);
  return {
    index: marginIfLeft >= marginIfRight ? 0 : end - start - 1,
    marginIfLeft,
    marginIfRight,
  };
}

/** Writes the side of each move to `sides` from `at` on. */
export function line(values, start, end, sides, at) {
  for (let left = 0, right = fuse(values, start, end) - 1; left <= right;) {
    const isRight = stack[right] > stack[left];
    const group = isRight ? right-- : left++;
    for (let k = bounds[group]; k < bounds[group + 1]; k++) sides[at++] = isRight ? 1 : 0;
  }
}

export function moves(values) {
  const found = [];
  for (let left = 0, right = fuse(values, 0, values.length) - 1; left <= right;) {
    const isRight = stack[right] > stack[left];
    const group = isRight ? right-- : left++;
    for (let k = bounds[group]; k < bounds[group + 1]; k++) {
      const index = isRight ? bounds[group] + bounds[group + 1] - 1 - k : k;
      const player = found.length % 2 === 0 ? "first" : "second";
      found.push({ player, side: isRight ? "right" : "left", index, value: values[index] });
    }
  }
  return found;
}

export class Stream {
  #size = 0;

  push(chunk) {
    this.#size = fuse(chunk, 0, chunk.length, this.#size);
  }

  solve() {
    return { margin: greedyMargin(this.#size) };
  }
}

export function ringMargin(ring) {
  const twice = [...ring, ...ring];
  let best = -Infinity;
  for (let at = 0; at < ring.length; at++) {
    best = Math.max(best, ring[at] - margin(twice, at + 1, at + ring.length));
  }
  return best;
}

export function boardMargin(rows) {
  const rest = [];
  for (const row of rows) {
    for (let size = fuse(row, 0, row.length); size > 0; size--) rest.push(stack[size - 1]);
  }
  return rest.sort((a, b) => a - b).reduce((after, value) => value - after, 0);
}
