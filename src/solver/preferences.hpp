/* The part of a SHOI2008 order that decides the game.
 *
 * After disk 1 moves, at most one legal move is left, the one between the other two pegs. After
 * that move, disk 1 is the only disk that may move. So disk 1 makes every other move, it alone has
 * a choice, and that choice is between the two moves out of its peg. The 720 orders are 2*2*2
 * games.
 *
 * The answer needs none of this file, so it stays out of the submission files.
 */
#pragma once

#include <array>

#include "solver/priority_game.hpp"

namespace hanoi {

constexpr std::array<Peg, 3> kPegs{Peg::A, Peg::B, Peg::C};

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

// The order as the judge writes it.
inline std::string name_of(const Priority& priority) {
  std::string text;
  for (const Move move : priority.order()) text += (text.empty() ? "" : " ") + name_of(move);
  return text;
}

}  // namespace hanoi
