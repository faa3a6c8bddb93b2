// The record scan of docs/algorithms.md, as fast as we can make it without vectors.

// A wall's first values lower its floor so often that masks beat branches.
enum { OPENING = 32 };

struct wall {
  int64_t *end;
  long last_fall;
};

// Reads `count` values in the direction `step`. Writes each floor that lasted an odd number of
// values from `out` on, and then the last floor.
static inline struct wall build_wall(const int32_t *values, long count, long step, int64_t *out) {
  int64_t floor = values[0], level = floor;
  long read = 1, last_fall = 0;
  for (; read < count && read < OPENING; read++) {
    int64_t rise = values[read * step] - level, falls = rise >> 63;
    long lasted = (read - last_fall) & falls;
    *out = floor;
    out += lasted & 1;
    last_fall += lasted;
    level = floor + rise;
    floor += rise & falls;
  }
  while (read < count) {
    // Later, most pairs leave the floor as it is.
#pragma GCC unroll 4
    for (; read + 1 < count; read += 2) {
      int64_t one = values[read * step], two = values[(read + 1) * step];
      int64_t after_both = level + (two - one);
      if (__builtin_expect(one < level || after_both < floor, 0)) break;
      level = after_both;
    }
    if (read == count) break;
    int64_t rise = values[read * step] - level;
    level = floor + rise;
    if (rise < 0) {
      *out = floor;
      out += (read - last_fall) & 1;
      last_fall = read;
      floor = level;
    }
    read++;
  }
  *out = floor;
  return (struct wall){out + 1, last_fall};
}

static int64_t solve(const int32_t *row, const int32_t *end, int64_t *floors) {
  long length = end - row;
  if (length == 0) return 0;
  struct wall left = build_wall(row, length, 1, floors);
  long rest = length - 1 - left.last_fall;
  int64_t *right_end = rest > 0 ? build_wall(end - 1, rest, -1, left.end).end : left.end;
  // A residue has its row's parity.
  right_end -= (right_end - floors - length) & 1;

  // Both walls fall, so the larger head is the best move.
  int64_t *from_left = floors, *from_right = left.end, margin = 0, sign = 1;
  for (; from_left < left.end && from_right < right_end; sign = -sign) {
    int is_left = *from_left >= *from_right;
    margin += sign * (is_left ? *from_left : *from_right);
    from_left += is_left;
    from_right += !is_left;
  }
  for (; from_left < left.end; sign = -sign) margin += sign * *from_left++;
  for (; from_right < right_end; sign = -sign) margin += sign * *from_right++;
  return margin;
}
