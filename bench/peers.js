// What the library is measured against. A peer finds margins only, and checks no input.

// As in assembly/capacity.ts.
const WINDOW_VALUES = 65_536;
const WINDOW_ROWS = 2048;

function fusion(values, start, end, residue) {
  let size = 0;
  for (let at = start; at < end; at++) {
    let z = values[at];
    while (size >= 2 && residue[size - 1] >= z && residue[size - 1] >= residue[size - 2]) {
      z += residue[size - 2] - residue[size - 1];
      size -= 2;
    }
    residue[size++] = z;
  }
  let margin = 0;
  for (let left = 0, sign = 1; left < size; sign = -sign) {
    margin += sign * (residue[left] >= residue[size - 1] ? residue[left++] : residue[--size]);
  }
  return margin;
}

// One wall of the record scan. Returns where its floors end, and leaves its last fall in `lastFall`.
let lastFall = 0;
function wall(values, at, count, step, floors, out) {
  let floor = values[at];
  let level = floor;
  let fell = 0;
  for (let read = 1; read < count; read++) {
    // Most pairs leave the floor as it is.
    for (; read + 1 < count; read += 2, at += 2 * step) {
      const one = values[at + step];
      const afterBoth = level + (values[at + 2 * step] - one);
      if (one < level || afterBoth < floor) break;
      level = afterBoth;
    }
    if (read === count) break;
    at += step;
    const rise = values[at] - level;
    level = floor + rise;
    if (rise < 0) {
      floors[out] = floor;
      out += (read - fell) & 1;
      fell = read;
      floor = level;
    }
  }
  lastFall = fell;
  floors[out] = floor;
  return out + 1;
}

function scan(values, start, end, floors) {
  const length = end - start;
  const seam = wall(values, start, length, 1, floors, 0);
  let size = wall(values, end - 1, length - 1 - lastFall, -1, floors, seam);
  size -= (size - length) & 1;
  let margin = 0;
  for (let left = 0, right = seam, sign = 1; left < seam || right < size; sign = -sign) {
    const isLeft = right === size || (left < seam && floors[left] >= floors[right]);
    margin += sign * (isLeft ? floors[left++] : floors[right++]);
  }
  return margin;
}

// The n × n table of the usual write-ups.
function table(values, start, end) {
  const n = end - start;
  const margin = Array.from({ length: n }, () => Array(n).fill(0));
  for (let left = n - 1; left >= 0; left--) {
    const here = margin[left];
    here[left] = values[start + left];
    for (let right = left + 1; right < n; right++) {
      here[right] = Math.max(
        values[start + left] - margin[left + 1][right],
        values[start + right] - here[right - 1],
      );
    }
  }
  return margin[0][n - 1];
}

/** Times `work`. `digestOf` then turns its result into the sum of the margins modulo 2^32. */
export function timed(work, digestOf = (result) => result) {
  return () => {
    const start = performance.now();
    const result = work();
    return { ms: performance.now() - start, digest: digestOf(result) };
  };
}

function inJs(marginOf) {
  return ({ values, offsets, rows, length }) => {
    const residue = new Float64Array(length + 1);
    return timed(() => {
      let digest = 0;
      for (let row = 0; row + 1 < offsets.length; row++) {
        const margin = rows
          ? marginOf(rows[row], 0, length, residue)
          : marginOf(values, offsets[row], offsets[row + 1], residue);
        digest = (digest + margin) >>> 0;
      }
      return digest;
    });
  };
}

/** A contender that runs each of these, and counts the fastest. */
export function fastestOf(...contenders) {
  return () => {
    const results = contenders.map((run) => run());
    if (new Set(results.map(({ digest }) => digest)).size > 1) throw new Error("The peers differ.");
    return results.reduce((best, result) => (result.ms < best.ms ? result : best));
  };
}

// What the library has to do even if solving were free: copy the values into a window, and three
// results for each row out of it.
function copying({ given, offsets }) {
  const count = offsets.length - 1;
  const window = new given.constructor(WINDOW_VALUES);
  const solved = new Float64Array(WINDOW_ROWS);
  const results = [0, 1, 2].map(() => new Float64Array(count));
  return timed(() => {
    for (let at = 0; at < given.length; at += WINDOW_VALUES) {
      window.set(given.subarray(at, at + WINDOW_VALUES));
    }
    for (let row = 0; row < count; row += WINDOW_ROWS) {
      for (const result of results) result.set(solved.subarray(0, count - row), row);
    }
  });
}

/** Each makes a function that solves the data once and returns `{ ms, digest }`. */
export const PEERS = {
  JavaScript: (data) => fastestOf(inJs(fusion)(data), inJs(scan)(data)),
  "JS table": inJs(table),
  copying,
};
