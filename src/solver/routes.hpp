/* UVa 10795: the two candidate routes between two positions. O(n).
 *
 * Let k be the largest disk that is out of place. Larger disks need never move. Disk k can move
 * only while all smaller disks stand as one tower on the peg that it neither leaves nor enters. On
 * a shortest route it never returns to a peg, so it moves once, or twice by way of the spare peg:
 *
 *   once:  gather the smaller disks on the spare peg, move k, spread them out to the goal.
 *   twice: gather them on k's goal peg, move k to the spare peg, carry their tower to k's start
 *          peg, move k to its goal, spread them out.
 *
 * A spreading is a gathering played backwards, and costs the same.
 *
 * Tested: every pair of positions up to n = 5 against breadth-first search and OEIS A290004, and
 * seeded pairs up to n = 64 against an independent recursion.
 */
#pragma once

#include <array>
#include <utility>

#include "solver/pegs.hpp"

namespace hanoi {

// The peg that is neither of two different pegs.
constexpr Peg third_peg(Peg one, Peg other) {
  return static_cast<Peg>(3 - index_of(one) - index_of(other));
}

// The peg of each disk.
class Position {
 public:
  Peg peg_of(int disk) const { return pegs_[static_cast<std::size_t>(disk - 1)]; }
  void put(int disk, Peg peg) { pegs_[static_cast<std::size_t>(disk - 1)] = peg; }

 private:
  std::array<Peg, kMaxDisks> pegs_{};
};

struct Task {
  int disks;
  Position start;
  Position goal;
};

// For each peg, the fewest moves that gather disks 1..size on it: below 2^size.
// Disk d adds nothing for the peg that it is on. For another peg, the smaller disks gather on the
// third one, disk d takes one move, and their tower takes 2^(d-1) - 1 to follow.
inline std::array<Count, 3> gathering_costs(const Position& position, int size) {
  std::array<Count, 3> cost{};
  Count power = 1;
  for (int disk = 1; disk <= size; ++disk, power *= 2) {
    // The other two pegs, by arithmetic: a branch on random pegs would cost more than the rest.
    const std::size_t peg = index_of(position.peg_of(disk));
    Count& left = cost[(2 - peg) / 2];
    Count& right = cost[2 - peg / 2];
    std::swap(left, right);
    left += power;
    right += power;
  }
  return cost;
}

// The moves of a route, by phase.
struct Route {
  Count gather;
  Count cross;  // from the first move of the largest misplaced disk to its last
  Count spread;

  // gather and spread are each below 2^63, so their sum cannot wrap, and "once" always fits.
  bool fits() const { return cross <= kMaxCount - (gather + spread); }
  Count length() const { return gather + cross + spread; }  // only if it fits
};

// "once" moves the largest misplaced disk straight to its goal; "twice" goes by the spare peg.
struct Routes {
  int disk;  // the largest misplaced disk; 0 if there is none, and both routes are empty
  Route once;
  Route twice;

  bool twice_is_shorter() const { return twice.fits() && twice.length() < once.length(); }
};

inline Routes find_routes(const Task& task) {
  int disk = task.disks;
  while (disk >= 1 && task.start.peg_of(disk) == task.goal.peg_of(disk)) --disk;
  if (disk == 0) return Routes{};

  const Peg from = task.start.peg_of(disk);
  const Peg to = task.goal.peg_of(disk);
  const Peg spare = third_peg(from, to);
  const int smaller = disk - 1;
  const Count tower_cost = (Count{1} << smaller) - 1;
  const std::array<Count, 3> gather = gathering_costs(task.start, smaller);
  const std::array<Count, 3> spread = gathering_costs(task.goal, smaller);
  const Route once{gather[index_of(spare)], 1, spread[index_of(spare)]};
  const Route twice{gather[index_of(to)], 1 + tower_cost + 1, spread[index_of(from)]};
  return {disk, once, twice};
}

// The solution known to be accepted always takes "once", even where "twice" is shorter.
enum class Method { Accepted, Shortest };

inline bool takes_twice(const Routes& routes, Method method) {
  return method == Method::Shortest && routes.twice_is_shorter();
}

inline Count route_length(const Routes& routes, Method method) {
  return (takes_twice(routes, method) ? routes.twice : routes.once).length();
}

}  // namespace hanoi
