/* The SHOI2008 game, played as its statement says. Until it ends some move is always allowed: see
 * preferences.hpp.
 */
#pragma once

#include <algorithm>
#include <array>
#include <stdexcept>

#include "solver/board.hpp"

namespace hanoi {

using MoveOrder = std::array<Move, 6>;

constexpr MoveOrder kMoves{{
    {Peg::A, Peg::B},
    {Peg::A, Peg::C},
    {Peg::B, Peg::A},
    {Peg::B, Peg::C},
    {Peg::C, Peg::A},
    {Peg::C, Peg::B},
}};

// The six moves, each once, highest priority first.
class Priority {
 public:
  explicit Priority(const MoveOrder& order) : order_(order) {
    if (!std::is_permutation(order.begin(), order.end(), kMoves.begin())) {
      throw std::invalid_argument("a priority holds each move once");
    }
  }
  const MoveOrder& order() const { return order_; }

 private:
  MoveOrder order_;
};

// Counts the steps by playing them, so it is for small games only.
inline Count play(const Priority& priority, int disks) {
  Board board{{{tower(disks), 0, 0}}};
  DiskSet last_moved = 0;
  Count steps = 0;
  while (board.on(Peg::B) != tower(disks) && board.on(Peg::C) != tower(disks)) {
    for (const Move move : priority.order()) {
      const DiskSet source = board.on(move.from);
      const DiskSet top = source & ~(source - 1);
      const bool legal = top != 0 && (board.on(move.to) & (top - 1)) == 0;
      if (legal && top != last_moved) {
        board.carry(top, move);
        last_moved = top;
        break;
      }
    }
    ++steps;
  }
  return steps;
}

}  // namespace hanoi
