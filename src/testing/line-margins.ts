// The margin of every position along a line of play, in O(n log n) time for values of any size.
// Taken backward, the line grows a row at its ends. Fusion then changes its residue only there, and
// the margin is the residue's alternating sum from the largest value down.
import type { Side } from "predict-the-winner";

/** A value that is in the residue for a while. `rank` is its place among them all, largest first. */
interface Member {
  readonly value: bigint;
  rank: number;
}

/** Entry k is the margin of what the first k of these moves leave. There may be too few moves. */
export function marginsAlong(row: readonly number[], sides: readonly Side[]): bigint[] {
  const changes = changesOfResidue(row, sides);
  const members = changes.map((changed) => changed[changed.length - 1]);
  members.sort((a, b) => (a.value > b.value ? -1 : a.value < b.value ? 1 : 0));
  members.forEach((member, rank) => (member.rank = rank));

  // A tree over the ranks. Each node has the alternating sum of the members below it that are
  // present, and whether their number is odd.
  const leaves = 2 ** Math.ceil(Math.log2(members.length + 1));
  const sums = Array<bigint>(2 * leaves).fill(0n);
  const isOdd = Array<boolean>(2 * leaves).fill(false);
  function toggle({ value, rank }: Member): void {
    let node = leaves + rank;
    isOdd[node] = !isOdd[node];
    sums[node] = isOdd[node] ? value : 0n;
    for (node >>= 1; node >= 1; node >>= 1) {
      const [high, low] = [2 * node, 2 * node + 1];
      sums[node] = isOdd[high] ? sums[high] - sums[low] : sums[high] + sums[low];
      isOdd[node] = isOdd[high] !== isOdd[low];
    }
  }

  const margins = [0n];
  for (const changed of changes) {
    changed.forEach(toggle);
    margins.push(sums[1]);
  }
  return margins.reverse();
}

// For each move from the last back: the members that fuse away as its value returns, and then the
// one that joins. Where the moves end, play goes on from the left.
function changesOfResidue(row: readonly number[], sides: readonly Side[]): Member[][] {
  const residue = Array<Member>(2 * row.length + 1);
  // Each end of the residue, as the place just beyond it, and the next value to return there.
  const taken = row.length - sides.filter((side) => side === "right").length;
  const left = { place: row.length, index: taken - 1, step: -1 };
  const right = { place: row.length + 1, index: taken, step: 1 };

  const changes: Member[][] = [];
  for (let move = row.length - 1; move >= 0; move--) {
    const end = sides[move] === "right" ? right : left;
    const changed: Member[] = [];
    let value = BigInt(row[end.index]);
    while (right.place - left.place > 2) {
      const [peak, inner] = [residue[end.place - end.step], residue[end.place - 2 * end.step]];
      if (peak.value < value || peak.value < inner.value) break;
      value += inner.value - peak.value;
      changed.push(peak, inner);
      end.place -= 2 * end.step;
    }
    residue[end.place] = { value, rank: 0 };
    changes.push([...changed, residue[end.place]]);
    end.place += end.step;
    end.index += end.step;
  }
  return changes;
}
