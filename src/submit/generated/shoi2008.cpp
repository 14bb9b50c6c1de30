// SHOI2008 "Hanoi Tower" (Luogu P4285, UVa 1414). Submit as C++11 or later.

/* THE PROBLEM
 * There are three pegs, A, B and C, and n disks start as a tower on A. Disk 1 is the smallest.
 * The input is n, from 1 to 30, then the six moves AB, AC, BA, BC, CA and CB in some order. Each
 * step makes the first move in that order that is legal and does not move the disk that the last
 * step moved. Count the steps until all disks stand on B, or all on C.
 *
 * THE IDEA
 * Call the answer f(n). It can pass 10^14, so we cannot play the game out. But every order obeys
 * a recurrence f(n) = a*f(n-1) + b. So play with 1, 2 and 3 disks, find a and b, and go on to n.
 * For example, AB BA CA BC CB AC takes 1, 5 and 17 steps. So a = 3, b = 2, and f(4) = 53.
 *
 * WHY IT IS RIGHT
 * A disk that has just moved "rests": the next step may not move it. While disk 1 rests, the step
 * must be between the other two pegs. Unless both are empty, just one such move is legal. That
 * move's disk then rests, and any disk that it uncovered is too large to go anywhere. So disk 1
 * makes every other step, and only disk 1 has a choice. It can go anywhere, so it always leaves a
 * given peg by the same move: the first one listed from that peg.
 *
 * Put a tower of k disks on peg X, and play until it stands whole again. Call that a trip. We
 * claim that every trip ends, and not on the peg that it left. Say that it takes steps(k, X)
 * steps, and ends on peg end(k, X). Then f(n) = steps(n, A). The claim is true of one disk.
 * Suppose that it is true of k disks, and put one large disk under them.
 *
 * The large disk blocks nothing, and cannot move while the small tower is apart. So the small
 * tower makes its usual trip, from X to a peg Y. Disk 1 ends that trip and must rest, so the large
 * disk moves to the third peg, Z. The small tower then sets off from Y. By the claim it ends on
 * another peg, which leaves two cases:
 *
 *   Rule 1. It ends on Z, on top of the large disk.
 *     end(k+1, X) = Z, and steps(k+1, X) = steps(k, X) + 1 + steps(k, Y).
 *   Rule 2. It ends on X, and the large disk must move to Y. The small tower is back on X, so it
 *     repeats its first trip and lands on the large disk.
 *     end(k+1, X) = Y, and steps(k+1, X) = steps(k, X) + 1 + steps(k, Y) + 1 + steps(k, X).
 *
 * Both end, and not on X, so the claim holds for k+1 disks too. In the example, disk 1 goes from A
 * to B and from B to A. So two disks follow rule 2, in five steps: AB, AC, BA, CB, AB.
 *
 * These two rules are the dynamic programme that most editorials use. They are also why three
 * games are enough. Draw an arrow from each peg X to end(k, X). Either the arrows form a ring, or
 * two pegs point at each other as a pair, with the third peg outside it. So a peg has one of three
 * roles. With one more disk, it keeps its role:
 *
 *   In a ring. Rule 1 applies at each peg: X -> Y -> Z gives X -> Z, which reverses the ring. For
 *   one disk, the three trips are equally long. If all take r steps, all take 2*r + 1 next. So
 *   they stay equal: 1, 3, 7...
 *
 *   In a pair. Rule 2 applies at both pegs, and keeps their arrows. Their trips also start equal.
 *   If both take s steps, both take 3*s + 2 next: 1, 5, 17...
 *
 *   Outside a pair. The small tower goes to one peg of the pair, and then on to the other. That
 *   is rule 1, so the arrow still points into the pair. Suppose that this trip takes t steps and
 *   the pair's takes 2*t - 1, as is true of one disk. With one more disk, this trip takes
 *   t + 1 + (2*t - 1) = 3*t. The pair's takes 3*(2*t - 1) + 2 = 2*(3*t) - 1, so what we supposed
 *   stays true. So the trip always triples: 1, 3, 9...
 *
 * Peg A has one of these three roles, so f obeys one recurrence from n = 1 on.
 */
#include <array>
#include <cstdint>

namespace hanoi {

using Count = std::uint64_t;  // a number of moves

// With more disks, even the classic puzzle's 2^n - 1 moves would not fit a Count.
constexpr int kMaxDisks = 64;

enum class Peg : std::uint8_t { A, B, C };
constexpr std::array<Peg, 3> kPegs{{Peg::A, Peg::B, Peg::C}};

constexpr unsigned index_of(Peg peg) { return static_cast<unsigned>(peg); }

}  // namespace hanoi

namespace hanoi {

struct Move {
  Peg from;
  Peg to;
};

}  // namespace hanoi

#include <cassert>
#include <vector>

namespace hanoi {

using MoveOrder = std::array<Move, 6>;  // each move once, highest priority first

// Counts the steps by playing them, so it is for small games only.
inline Count play(const MoveOrder& order, int disks) {
  using Stack = std::vector<int>;  // the disks on one peg, from the bottom up
  std::array<Stack, 3> stacks;
  Stack& on_a = stacks[index_of(Peg::A)];
  for (int disk = disks; disk >= 1; --disk) on_a.push_back(disk);
  const Stack tower = on_a;

  Count steps = 0;
  int last_moved = 0;  // there is no disk 0, so the first step may move any disk
  while (stacks[index_of(Peg::B)] != tower && stacks[index_of(Peg::C)] != tower) {
    for (const Move move : order) {
      Stack& from = stacks[index_of(move.from)];
      Stack& to = stacks[index_of(move.to)];
      if (from.empty()) continue;
      if (from.back() == last_moved) continue;
      if (!to.empty() && to.back() < from.back()) continue;
      last_moved = from.back();
      from.pop_back();
      to.push_back(last_moved);
      break;
    }
    ++steps;
  }
  return steps;
}

// f(1) = first, and f(n) = a*f(n-1) + b.
struct Recurrence {
  Count first;
  Count a;
  Count b;
};

// Subtracting f(2) = a*f(1) + b from f(3) = a*f(2) + b gives a.
inline Recurrence fit_recurrence(const MoveOrder& order) {
  const Count f1 = play(order, 1);
  const Count f2 = play(order, 2);
  const Count f3 = play(order, 3);
  assert(f2 > f1);  // one disk takes one step, and two disks take more
  const Count a = (f3 - f2) / (f2 - f1);
  return {f1, a, f2 - a * f1};
}

// The largest n for which f(n) fits in 64 bits.
inline int largest_n(const Recurrence& f) {
  const Count largest_safe_term = (UINT64_MAX - f.b) / f.a;
  Count term = f.first;
  for (int n = 1; n < kMaxDisks; ++n) {
    if (term > largest_safe_term) return n;
    term = f.a * term + f.b;
  }
  return kMaxDisks;
}

// f(n), for n from 1 to largest_n(f). O(n).
inline Count extrapolate(const Recurrence& f, int n) {
  Count term = f.first;
  for (int i = 1; i < n; ++i) term = f.a * term + f.b;
  return term;
}

}  // namespace hanoi

#include <algorithm>
#include <cstdio>
#include <iostream>
#include <stdexcept>

// The reader. Input is a list of words, and a word is a run of visible ASCII bytes. A comma or any
// other byte separates words.

struct BadInput : std::runtime_error {
  using std::runtime_error::runtime_error;
};

inline bool is_in_word(int byte) { return byte > ' ' && byte <= '~' && byte != ','; }

// Like std::getchar, but it passes over separators.
inline int skip_separators() {
  int byte = std::getchar();
  while (byte != EOF && !is_in_word(byte)) byte = std::getchar();
  return byte;
}

inline bool has_more_words() {
  const int byte = skip_separators();
  std::ungetc(byte, stdin);
  return byte != EOF;
}

inline int read_first_byte_of_word() {
  const int byte = skip_separators();
  if (byte == EOF) throw BadInput("the input ends too early");
  return byte;
}

// No n or peg comes near 1000, so a number stops growing there and cannot overflow.
inline int read_number() {
  int number = 0;
  for (int byte = read_first_byte_of_word(); is_in_word(byte); byte = std::getchar()) {
    if (byte < '0' || byte > '9') throw BadInput("expected a whole number");
    number = std::min(10 * number + (byte - '0'), 1000);
  }
  return number;
}

inline void report(long case_number, const char* cause) {
  std::cerr << "stopped at case " << case_number << ": " << cause << '\n';
}

#include <cctype>

hanoi::Peg peg_named(int letter) {
  const int index = std::toupper(letter) - 'A';
  if (index < 0 || index > 2) throw BadInput("expected a move such as AB");
  return hanoi::kPegs[static_cast<unsigned>(index)];
}

hanoi::MoveOrder read_order() {
  hanoi::MoveOrder order{};
  bool listed[3][3] = {};
  for (hanoi::Move& move : order) {
    move.from = peg_named(read_first_byte_of_word());
    move.to = peg_named(std::getchar());
    if (move.from == move.to || is_in_word(std::getchar())) {
      throw BadInput("expected a move such as AB");
    }
    bool& is_listed = listed[hanoi::index_of(move.from)][hanoi::index_of(move.to)];
    if (is_listed) throw BadInput("a move is listed twice");
    is_listed = true;
  }
  return order;
}

// Luogu gives one case, and UVa gives cases until the input ends.
int main() {
  long case_number = 0;
  try {
    do {
      ++case_number;
      const int n = read_number();
      if (n == 0) throw BadInput("n must be at least 1");
      const hanoi::Recurrence f = hanoi::fit_recurrence(read_order());
      if (n > hanoi::largest_n(f)) throw std::runtime_error("the answer passes 64 bits");
      std::cout << hanoi::extrapolate(f, n) << std::endl;
      if (!std::cout) throw std::runtime_error("cannot write the answer");
    } while (has_more_words());
  } catch (const BadInput& error) {
    report(case_number, error.what());
    // A judge's data may hold stray text after its one case. That must not fail the run.
    return case_number == 1 ? 1 : 0;
  } catch (const std::runtime_error& error) {
    report(case_number, error.what());
    return 1;
  }
}
