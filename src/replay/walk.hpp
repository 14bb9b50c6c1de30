// A walk is a place in a plan, which moves forward. Skipping, listing and showing all use one.
//
// The legs still to come wait on a stack. To skip some moves, look at the next leg. If it is no
// longer than the distance to go, take it whole, in O(1). If it is longer, split it into its parts.
// Each split is of a smaller tower than the last, so a skip of any length is O(n).
#pragma once

#include <utility>
#include <vector>

#include "replay/plan.hpp"

namespace hanoi {

class Walk {
 public:
  explicit Walk(Plan plan)
      : plan_(std::move(plan)),
        board_(plan_.start),
        pending_(plan_.legs.rbegin(), plan_.legs.rend()) {}

  const Plan& plan() const { return plan_; }
  const Board& board() const { return board_; }
  bool at_end() const { return pending_.empty(); }

  // Plays the next leg and returns it, after splitting it until it has at most `most` moves.
  // Requires that `most` is at least 1, and that the walk is not at its end.
  Leg take(Count most) {
    while (plan_.length_of(pending_.back()) > most) {
      const std::vector<Leg> parts = plan_.parts_of(pop());
      pending_.insert(pending_.end(), parts.rbegin(), parts.rend());
    }
    const Leg leg = pop();
    board_.carry(leg.with_smaller ? tower(leg.disk) : only_disk(leg.disk), leg.move);
    return leg;
  }

  // Requires that at least this many moves are left.
  void skip(Count moves) {
    while (moves > 0) moves -= plan_.length_of(take(moves));
  }

 private:
  Leg pop() {
    const Leg leg = pending_.back();
    pending_.pop_back();
    return leg;
  }

  Plan plan_;
  Board board_;
  std::vector<Leg> pending_;  // the next leg is last
};

}  // namespace hanoi
