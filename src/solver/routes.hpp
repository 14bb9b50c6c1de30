/* UVa 10795's true minimum, which the submission file leaves out. Read uva10795.hpp first. O(n).
 *
 * On a shortest route the largest misplaced disk, k, never returns to a peg. If it did, its moves
 * in between could be left out, since it blocks no smaller disk wherever it is. So disk k either
 * goes straight to its goal, or stops at the spare peg on the way. Call these routes "once" and
 * "twice". The minimum is the shorter of the two.
 *
 * Tested: the minimum equals breadth-first search for every pair of positions up to n = 5, and its
 * sums there equal OEIS A290004. Up to n = 64, seeded pairs equal a second coding of the same two
 * routes. That checks the arithmetic, but not the argument above.
 */
#pragma once

#include <algorithm>
#include <optional>

#include "uva10795.hpp"

namespace hanoi {

// The classic puzzle's count, for a tower of at most 63 disks.
constexpr Count tower_moves(int disks) { return (Count{1} << disks) - 1; }

// The length of "twice": gather the smaller disks on k's goal peg, move k to the spare peg, carry
// their tower to k's start peg, move k to its goal, and spread them out. Nothing if that length
// passes 64 bits.
inline std::optional<Count> count_twice(const Task& task) {
  const int k = disks_in_play(task);
  if (k == 0) return 0;
  const Crossing crossing = crossing_of(task, k);
  // Each of these two sums fits in 64 bits, as in count_once. Only their total may not.
  const Count ends =
      gather(task.start, k - 1, crossing.to) + gather(task.goal, k - 1, crossing.from);
  const Count middle = 1 + tower_moves(k - 1) + 1;
  if (middle > UINT64_MAX - ends) return std::nullopt;
  return ends + middle;
}

// Which count is taken as the answer.
enum class Method { Accepted, Shortest };

struct Counts {
  Count accepted;  // the length of "once"
  Count minimum;

  Count by(Method method) const { return method == Method::Accepted ? accepted : minimum; }

  // Whether the two methods disagree. They do just where "twice" is shorter.
  bool disputed() const { return minimum < accepted; }

  // Whether the answer by this method leaves a shorter route untaken.
  bool above_minimum(Method method) const { return by(method) > minimum; }
};

inline Counts counts_of(const Task& task) {
  const Count once = count_once(task);
  const std::optional<Count> twice = count_twice(task);
  return {once, twice ? std::min(once, *twice) : once};
}

}  // namespace hanoi
