/* SHOI2008: play the small games, fit f(n) = a*f(n-1) + b, extrapolate. O(n).
 *
 * Proved: such a recurrence holds for every n. Let a tower of k disks that starts on peg X first
 * stand whole again on peg e(X), after c(X) steps. To get the same for k+1 disks, let Y = e(X) and
 * let Z be the third peg. The small tower goes to Y, the large disk is forced to Z, and the small
 * tower sets off again from Y.
 *
 *   If e(Y) = Z, it lands on the large disk:  e'(X) = Z,  c'(X) = c(X) + 1 + c(Y).
 *   If e(Y) = X, the large disk goes on to Y
 *   and the small tower follows it:           e'(X) = Y,  c'(X) = c(X) + 1 + c(Y) + 1 + c(X).
 *
 * At k = 1 every c is 1. No peg maps to itself, so e has one of two shapes, and e' keeps it:
 *
 *   A cycle of all three pegs. The first rule always applies and reverses the cycle. The three
 *   counts stay equal, so c' = 2c + 1.
 *
 *   Two pegs P and Q that swap, and a peg R that leads to one of them. P and Q use the second rule
 *   and their counts stay equal, so c' = 3c + 2 there, which makes c(P) = 2*3^(k-1) - 1. R uses the
 *   first rule: c'(R) = c(R) + 2*3^(k-1). So c(R) = 3^(k-1), and c' = 3c there.
 *
 * Whichever of these peg A is, f obeys one recurrence from n = 1 on, and f(1) < f(2), so three
 * terms determine it.
 *
 * Tested: every order, at every n whose count fits 64 bits, against an independent method.
 */
#pragma once

#include <stdexcept>

#include "solver/priority_game.hpp"

namespace hanoi {

// f(1) = first, and f(n) = a*f(n-1) + b.
struct Recurrence {
  Count first;
  Count a;
  Count b;
  Count after(Count term) const { return a * term + b; }
};

constexpr int kPlayedTerms = 5;

// Fits a and b to three played terms, and confirms them on the rest.
inline Recurrence fit_recurrence(const Priority& priority) {
  const Count f1 = play(priority, 1);
  const Count f2 = play(priority, 2);
  const Count f3 = play(priority, 3);
  if (f2 - f1 == 0) throw std::logic_error("the terms do not grow");
  const Count a = (f3 - f2) / (f2 - f1);
  const Recurrence fit{f1, a, f2 - a * f1};
  Count term = fit.after(f2);
  for (int n = 4; n <= kPlayedTerms; ++n) {
    term = fit.after(term);
    if (term != play(priority, n)) throw std::logic_error("the fit disagrees with play");
  }
  return fit;
}

// The largest n whose f(n) fits in a Count. As a >= 2, it is at most kMaxDisks.
inline int largest_n(const Recurrence& f) {
  int n = 1;
  for (Count term = f.first; term <= (kMaxCount - f.b) / f.a; term = f.after(term)) ++n;
  return n;
}

// f(n), for 1 <= n <= largest_n(f).
inline Count extrapolate(const Recurrence& f, int n) {
  Count term = f.first;
  for (int i = 1; i < n; ++i) term = f.after(term);
  return term;
}

}  // namespace hanoi
