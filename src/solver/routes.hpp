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

// Whether length() fits 64 bits. gather and spread are each below 2^63, so their sum cannot wrap.
inline bool fits(const Route& route) {
  return route.cross <= UINT64_MAX - (route.gather + route.spread);
}

struct Routes {
  int disk;  // the largest misplaced disk; 0 if there is none, and both routes are empty
  Route once;
  Route twice;

  bool twice_is_shorter() const { return fits(twice) && twice.length() < once.length(); }
};

inline Routes find_routes(const Task& task) {
  const int disk = largest_misplaced(task);
  if (disk == 0) return Routes{};
  const Count tower = (Count{1} << (disk - 1)) - 1;
  const Route twice{gather(task.start, disk - 1, task.goal.peg_of(disk)), 1 + tower + 1,
                    gather(task.goal, disk - 1, task.start.peg_of(disk))};
  return {disk, route_once(task), twice};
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
