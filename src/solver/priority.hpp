/* SHOI2008's orders: what makes one legal, the part of it that decides the game, and its name.
 *
 * Only disk 1 ever has a choice (see priority_game.hpp), and that choice is between the two moves
 * out of its peg. So the 720 orders are 2*2*2 games.
 *
 * Tested: every order, at every n whose count fits 64 bits, against a method that fits nothing.
 */
#pragma once

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>

#include "priority_game.hpp"

namespace hanoi {

constexpr MoveOrder kMoves{{
    {Peg::A, Peg::B},
    {Peg::A, Peg::C},
    {Peg::B, Peg::A},
    {Peg::B, Peg::C},
    {Peg::C, Peg::A},
    {Peg::C, Peg::B},
}};

inline bool operator==(Move a, Move b) { return a.from == b.from && a.to == b.to; }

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

// For each peg, the move that disk 1 makes from there.
using Preferences = std::array<Move, 3>;

inline Preferences preferences_of(const Priority& priority) {
  Preferences preferred{};
  const MoveOrder& order = priority.order();
  for (auto move = order.rbegin(); move != order.rend(); ++move) {
    preferred[index_of(move->from)] = *move;
  }
  return preferred;
}

// The largest n whose f(n) fits 64 bits. As a >= 2, it is at most 64.
inline int largest_n(const Recurrence& f) {
  const auto after = [&](Count term) { return extrapolate({term, f.a, f.b}, 2); };
  int n = 1;
  for (Count next = after(f.first); next != 0; next = after(next)) ++n;
  return n;
}

inline char name_of(Peg peg) { return "ABC"[index_of(peg)]; }
inline std::string name_of(Move move) { return {name_of(move.from), name_of(move.to)}; }

inline std::string name_of(const Priority& priority) {
  std::string text;
  for (const Move move : priority.order()) text += (text.empty() ? "" : " ") + name_of(move);
  return text;
}

}  // namespace hanoi
