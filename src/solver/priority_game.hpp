/* Play the small games, fit f(n) = a*f(n-1) + b, and extrapolate. O(n). Why that is right:
 *
 * Disk 1, the smallest, makes every other move. After it, the one move between the other two pegs
 * is forced. The disk that this uncovers cannot go next, as both other pegs have smaller tops.
 *
 * Let a tower of k disks from peg X first stand whole again on peg e(X), after c(X) steps. As e(A)
 * is never A, play ends just then, so f(n) = c(A). For k+1 disks, the small tower goes to Y = e(X),
 * the large disk is forced to the third peg Z, and the small tower sets off again. Each such trip
 * plays like a fresh game: disk 1 opens it, and the large disk neither blocks a move nor can make
 * one until the small tower is whole.
 *   If e(Y) = Z, it lands on the large disk: e'(X) = Z, c'(X) = c(X) + 1 + c(Y).
 *   If e(Y) = X, the large disk goes on to Y, and it follows: e'(X) = Y, c'(X) = 2c(X) + 2 + c(Y).
 *
 * At k = 1 every c is 1, and e has one of two shapes, which e' keeps:
 *   A cycle. The first rule reverses it and keeps the counts equal, so c' = 2c + 1.
 *   Two pegs swap. By the second rule c' = 3c + 2 there, so c = 2*3^(k-1) - 1. The third peg leads
 *   to them: by the first rule its count grows by 2*3^(k-1), so it is 3^(k-1), and c' = 3c.
 *
 * So f obeys one recurrence from n = 1 on, and as f(1) < f(2), three terms determine it.
 */
#pragma once

#include <algorithm>
#include <vector>

#include "pegs.hpp"

namespace hanoi {

struct Move {
  Peg from;
  Peg to;
};

using MoveOrder = std::array<Move, 6>;  // each move once, highest priority first

// Counts the steps by playing them, so it is for small games only.
inline Count play(const MoveOrder& order, unsigned disks) {
  std::vector<Peg> pegs(disks, Peg::A);  // where each disk is, the smallest first
  const auto top = [&](Peg peg) { return std::find(pegs.begin(), pegs.end(), peg); };
  const auto all_on = [&](Peg peg) { return pegs == std::vector<Peg>(disks, peg); };
  auto moved = pegs.end();
  const auto allowed = [&](Move m) { return top(m.from) < top(m.to) && top(m.from) != moved; };
  Count steps = 0;
  for (; !all_on(Peg::B) && !all_on(Peg::C); ++steps) {
    const Move move = *std::find_if(order.begin(), order.end(), allowed);
    moved = top(move.from);
    *moved = move.to;
  }
  return steps;
}

// f(1) = first, and f(n) = a*f(n-1) + b.
struct Recurrence {
  Count first;
  Count a;
  Count b;
};

inline Recurrence fit_recurrence(const MoveOrder& order) {
  const Count f1 = play(order, 1);
  const Count f2 = play(order, 2);
  const Count f3 = play(order, 3);
  const Count a = (f3 - f2) / (f2 - f1);  // NOLINT(*DivideZero): f(1) < f(2)
  return {f1, a, f2 - a * f1};
}

// f(n), for n >= 1, or 0 if that passes 64 bits.
inline Count extrapolate(const Recurrence& f, long n) {
  Count term = f.first;
  for (long i = 1; i < n; ++i) {
    if (term > (UINT64_MAX - f.b) / f.a) return 0;
    term = f.a * term + f.b;
  }
  return term;
}

}  // namespace hanoi
