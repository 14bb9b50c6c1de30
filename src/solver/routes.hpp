/* UVa 10795's true minimum: the shorter of two routes. O(n).
 *
 * On a shortest route the largest misplaced disk, k, never returns to a peg. If it did, its moves
 * in between could be struck out, since it blocks no smaller disk wherever it is. So k moves once,
 * as in gather.hpp, or twice: gather the smaller disks on k's goal peg, move k to the spare peg,
 * carry their tower to k's start peg, move k to its goal, and spread them out.
 *
 * Tested: every pair of positions up to n = 5 against breadth-first search and OEIS A290004, and
 * seeded pairs up to n = 64 against an independent recursion.
 */
#pragma once

#include "gather.hpp"

namespace hanoi {

struct Route {
  Count gather;
  Count cross;  // from the first move of the largest misplaced disk to its last
  Count spread;

  // gather and spread are each below 2^63, so their sum cannot wrap, and "once" always fits.
  bool fits() const { return cross <= UINT64_MAX - (gather + spread); }
  Count length() const { return gather + cross + spread; }  // only if it fits
};

struct Routes {
  int disk;  // the largest misplaced disk; 0 if there is none, and both routes are empty
  Route once;
  Route twice;

  bool twice_is_shorter() const { return twice.fits() && twice.length() < once.length(); }
};

inline Routes find_routes(const Task& task) {
  const int disk = largest_misplaced(task);
  if (disk == 0) return Routes{};
  const Peg from = task.start.peg_of(disk);
  const Peg to = task.goal.peg_of(disk);
  const Peg spare = third_peg(from, to);
  const int smaller = disk - 1;
  const Count tower = (Count{1} << smaller) - 1;
  const Route once{gather(task.start, smaller, spare), 1, gather(task.goal, smaller, spare)};
  const Route twice{gather(task.start, smaller, to), 1 + tower + 1,
                    gather(task.goal, smaller, from)};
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
