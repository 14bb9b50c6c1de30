/* SHOI2008's trips, by the two rules of the proof in shoi2008.hpp. O(n).
 *
 * The fit gives only a count. This table also says how each tower travels and where it ends.
 */
#pragma once

#include <array>
#include <cstddef>

#include "priority.hpp"

namespace hanoi {

struct Trip {
  Count steps;
  Peg end;
  bool twice;  // whether the tower's largest disk moves twice, as it does by rule 2
};

class TripTable {
 public:
  // The trips of towers of 1 to `disks` disks. A count that passes 64 bits wraps round. No game
  // whose own count fits makes such a trip, since its trips are parts of it.
  TripTable(const Priority& priority, int disks) {
    for (const Peg from : kPegs) {
      rows_[0][index_of(from)] = {1, preferred_move(priority, from).to, false};
    }
    for (int size = 2; size <= disks; ++size) {
      for (const Peg from : kPegs) rows_[row_of(size)][index_of(from)] = by_the_rules(size, from);
    }
  }

  const Trip& of(int size, Peg from) const { return rows_[row_of(size)][index_of(from)]; }

 private:
  static std::size_t row_of(int size) { return static_cast<std::size_t>(size - 1); }

  Trip by_the_rules(int size, Peg from) const {
    const Trip& first = of(size - 1, from);
    const Trip& second = of(size - 1, first.end);
    if (second.end != from) return {first.steps + 1 + second.steps, second.end, false};
    return {first.steps + 1 + second.steps + 1 + first.steps, first.end, true};
  }

  std::array<std::array<Trip, 3>, kMaxDisks> rows_{};
};

}  // namespace hanoi
