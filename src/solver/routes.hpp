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
 * To gather, go from the largest disk down. A disk d that is on its target is free. Otherwise the
 * smaller disks gather on the third peg, d takes one move, and their tower takes 2^(d-1) - 1 to
 * follow. So each disk gives one binary digit of the cost. A spreading is a gathering played
 * backwards, and costs the same.
 *
 * For speed, third_peg is a table, as a branch on random pegs is mispredicted, and the four costs
 * share one loop, so that their look-ups overlap.
 *
 * Tested: every pair of positions up to n = 5 against breadth-first search and OEIS A290004, and
 * seeded pairs up to n = 64 against an independent recursion.
 */
#pragma once

#include <array>

#include "solver/pegs.hpp"

namespace hanoi {

// The peg that is neither of two pegs, or that peg if both are the same.
inline Peg third_peg(Peg one, Peg other) {
  static constexpr Peg kThird[3][3] = {
      {Peg::A, Peg::C, Peg::B}, {Peg::C, Peg::B, Peg::A}, {Peg::B, Peg::A, Peg::C}};
  return kThird[index_of(one)][index_of(other)];
}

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

// The fewest moves that gather disks, added from the largest down, on a target.
struct Gathering {
  Peg target;
  Count cost;

  void add(Peg peg) {
    cost = 2 * cost + (peg == target ? 0 : 1);
    target = third_peg(peg, target);
  }
};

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
  Gathering gather[] = {{spare, 0}, {to, 0}};  // once, twice
  Gathering spread[] = {{spare, 0}, {from, 0}};
  for (int smaller = disk - 1; smaller >= 1; --smaller) {
    for (Gathering& each : gather) each.add(task.start.peg_of(smaller));
    for (Gathering& each : spread) each.add(task.goal.peg_of(smaller));
  }
  const Count tower_cost = (Count{1} << (disk - 1)) - 1;
  Route once{gather[0].cost, 1, spread[0].cost};
  Route twice{gather[1].cost, 1 + tower_cost + 1, spread[1].cost};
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
