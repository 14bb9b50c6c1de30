// A place in a plan: the one mechanism behind skipping, listing and showing.
//
// The legs still to come wait on a stack. A leg that fits in the distance to go is taken whole, in
// O(1); one that does not is split. Each split is of a smaller tower than the last, so a skip of
// any length is O(n). Listing splits every leg, in O(1) a move on average and O(n) space.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "replay/plan.hpp"

namespace hanoi {

struct Step {
  int disk;
  Move move;
};

inline std::string name_of(Step step) {
  return std::to_string(step.disk) + " " + name_of(step.move);
}

class Walk {
 public:
  explicit Walk(Plan plan)
      : plan_(std::move(plan)),
        board_(plan_.start),
        pending_(plan_.legs.rbegin(), plan_.legs.rend()) {}

  const Plan& plan() const { return plan_; }
  const Board& board() const { return board_; }
  bool at_end() const { return pending_.empty(); }

  // No more moves than are left.
  void skip(Count moves) {
    while (moves > 0) moves -= plan_.length_of(take(moves));
  }

  // Unless at the end.
  Step next() {
    const Leg leg = take(1);
    return {leg.disk, leg.move};
  }

 private:
  // Takes the longest next leg that has at most this many moves.
  Leg take(Count most) {
    Leg leg = pending_.back();
    pending_.pop_back();
    while (plan_.length_of(leg) > most) leg = split(leg);
    board_.carry(leg.with_smaller ? tower(leg.disk) : only_disk(leg.disk), leg.move);
    return leg;
  }

  // Returns the first part of a tower's leg, and stacks the others, last part first.
  Leg split(Leg leg) {
    const auto [from, to] = leg.move;
    const Peg spare = third_peg(from, to);
    const int smaller = leg.disk - 1;
    if (plan_.trips.of(leg.disk, from).twice) {
      push(tower_leg(smaller, {from, to}));
      push(disk_leg(leg.disk, {spare, to}));
      push(tower_leg(smaller, {to, from}));
      push(disk_leg(leg.disk, {from, spare}));
      return tower_leg(smaller, {from, to});
    }
    push(tower_leg(smaller, {spare, to}));
    push(disk_leg(leg.disk, {from, to}));
    return tower_leg(smaller, {from, spare});
  }

  // Filled in place: push_back copies the leg through memory, which slows a listing.
  void push(Leg leg) { pending_.emplace_back() = leg; }

  Plan plan_;
  Board board_;
  std::vector<Leg> pending_;  // the next leg is last
};

}  // namespace hanoi
