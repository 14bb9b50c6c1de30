/* SHOI2008's orders of moves: what makes one legal, and the part of it that decides the game.
 *
 * Only disk 1 ever has a choice (see shoi2008.hpp), and that choice is between the two moves out of
 * its peg. So the 720 orders give only 2*2*2 different games.
 */
#pragma once

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>

#include "names.hpp"
#include "shoi2008.hpp"

namespace hanoi {

// An order that is known to hold each move once.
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

// The move that disk 1 makes from this peg: the first in the order that leaves it.
inline Move preferred_move(const Priority& priority, Peg from) {
  const MoveOrder& order = priority.order();
  return *std::find_if(order.begin(), order.end(), [from](Move move) { return move.from == from; });
}

// Such as "AB BC CA BA CB AC".
inline std::string name_of(const Priority& priority) {
  std::string text;
  for (const Move move : priority.order()) text += (text.empty() ? "" : " ") + name_of(move);
  return text;
}

}  // namespace hanoi
