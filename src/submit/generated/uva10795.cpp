// UVa 10795 "A Different Task". Submit as C++11 or later: UVa's plain "C++" will not do.

/* THE PROBLEM
 * There are three pegs and n disks. Disk 1 is the smallest. As in the classic puzzle, a move takes
 * the top disk of one peg to an empty peg or onto a larger disk. But the disks may start on any
 * pegs, and must end on given ones. Count the moves from that start to that goal.
 * A case is n, the start pegs of disks 1 to n, and their goal pegs. An n of 0 closes the input.
 * The judge's n is at most 60. The input calls the pegs 1, 2 and 3. Here they are A, B and C.
 *
 * THE IDEA
 * Find the largest disk that is not on its goal peg, and call it k. Larger disks never need to
 * move, since they block no smaller disk. One peg is neither k's start nor its goal: call that the
 * spare peg. Disk k can go straight to its goal only while all smaller disks are on the spare peg.
 *
 * To "gather" disks is to bring them together as a tower on one peg. The route has three parts:
 *   1. Gather the smaller disks on the spare peg.
 *   2. Move disk k.
 *   3. Spread the smaller disks out to their goal pegs. Every move can be undone, so this takes
 *      as many moves as gathering them on the spare peg from the goal.
 *
 * For example, let disks 1, 2, 3 start on C, C, A and end on A, A, C. Disk 3 goes from A to C, so
 * the spare peg is B. Gathering disks 1 and 2 on B takes 3 moves, from the start and from the goal
 * alike. The answer is 3 + 1 + 3 = 7.
 *
 * A WARNING
 * The statement asks for the fewest moves, and moving disk k twice is sometimes shorter. In the
 * example it can go to B, wait while disks 1 and 2 cross from C to A, and go on to C: 5 moves.
 * But the solution that the judge is known to accept always moves disk k once, and so does this.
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

// Given two pegs, the one that is left: A and B give C. Given one peg twice, that same peg.
// Looking it up is faster than working it out.
inline Peg third_peg(Peg one, Peg other) {
  static constexpr Peg kThird[3][3] = {
      {Peg::A, Peg::C, Peg::B},  // A with A, B, C
      {Peg::C, Peg::B, Peg::A},  // B with A, B, C
      {Peg::B, Peg::A, Peg::C},  // C with A, B, C
  };
  return kThird[index_of(one)][index_of(other)];
}

}  // namespace hanoi

namespace hanoi {

// The peg of each disk. That says everything, since the disks on a peg are in order of size.
class Position {
 public:
  Peg peg_of(int disk) const { return pegs_[static_cast<unsigned>(disk - 1)]; }
  void put(int disk, Peg peg) { pegs_[static_cast<unsigned>(disk - 1)] = peg; }

 private:
  std::array<Peg, kMaxDisks> pegs_{};
};

// One case of the problem.
struct Task {
  int disks;  // at most kMaxDisks
  Position start;
  Position goal;
};

/* The fewest moves that gather disks 1 to `disks` on the target peg. O(disks).
 *
 * Go from the largest disk down, and call the disk at hand d.
 *   If d is on the target, it costs nothing, and the smaller disks have the same target.
 *   If not, the smaller disks must first gather on the third peg, which becomes their target.
 *   Then d takes one move, and their tower follows it in the classic 2^(d-1) - 1 moves. So d
 *   costs 2^(d-1).
 * For example, gathering two disks from C on B takes three moves: disk 1 to A, disk 2 to B, and
 * disk 1 to B. The first is disk 1's cost, and the other two are disk 2's.
 *
 * Why is it best to move d only once here, though not always for disk k? Because this goal is a
 * tower. It never helps d to return to a peg: d blocks no smaller disk wherever it stands, so its
 * moves in between could be left out. So the one other way takes d to the third peg and then to
 * the target. For d to reach the third peg, all smaller disks must first stand on the target.
 * Their whole tower must then change pegs twice: to clear the target for d, and to land on d.
 * So d makes 2 moves, and the tower at least 2 * (2^(d-1) - 1). Together that is at least 2^d.
 * Our way takes at most 2^(d-1) + ... + 2 + 1 = 2^d - 1.
 */
inline Count gather(const Position& position, int disks, Peg target) {
  Count moves = 0;
  for (int disk = disks; disk >= 1; --disk) {
    const Peg peg = position.peg_of(disk);
    // Each disk gives one binary digit. This one is doubled d-1 more times, to 2^(d-1).
    moves = 2 * moves + (peg == target ? 0 : 1);
    target = third_peg(peg, target);  // stays the same if the disk is on the target
  }
  return moves;
}

// How many disks are left after setting aside the large ones that never need to move.
// If any are left, this is also k, the largest of them.
inline int disks_in_play(const Task& task) {
  int disks = task.disks;
  while (disks > 0 && task.start.peg_of(disks) == task.goal.peg_of(disks)) --disks;
  return disks;
}

// The three pegs, as a disk that has to move sees them.
struct Crossing {
  Peg from;
  Peg to;
  Peg spare;
};

inline Crossing crossing_of(const Task& task, int disk) {
  const Peg from = task.start.peg_of(disk);
  const Peg to = task.goal.peg_of(disk);
  return {from, to, third_peg(from, to)};
}

// The answer: the length of the route that moves disk k once. O(n).
// Each gathering has at most 63 disks and so takes less than 2^63 moves. The sum fits in 64 bits.
inline Count count_once(const Task& task) {
  const int k = disks_in_play(task);
  if (k == 0) return 0;
  const Peg spare = crossing_of(task, k).spare;
  return gather(task.start, k - 1, spare) + 1 + gather(task.goal, k - 1, spare);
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

hanoi::Position read_position(int disks) {
  hanoi::Position position;
  for (int disk = 1; disk <= disks; ++disk) {
    const int peg = read_number();
    if (peg < 1 || peg > 3) throw BadInput("a peg must be 1, 2 or 3");
    position.put(disk, hanoi::kPegs[static_cast<unsigned>(peg - 1)]);
  }
  return position;
}

hanoi::Task read_task(int disks) {
  if (disks > hanoi::kMaxDisks) throw BadInput("n must be at most 64");
  hanoi::Task task{};
  task.disks = disks;
  task.start = read_position(disks);
  task.goal = read_position(disks);
  return task;
}

// An n of 0 closes the input. So does its end, after a case.
int main() {
  long case_number = 0;
  try {
    do {
      ++case_number;
      const int n = read_number();
      if (n == 0) {
        if (case_number == 1 && has_more_words()) throw BadInput("n is 0, but more text follows");
        break;
      }
      const hanoi::Count moves = hanoi::count_once(read_task(n));
      std::cout << "Case " << case_number << ": " << moves << std::endl;
      if (!std::cout) throw std::runtime_error("cannot write the answer");
    } while (has_more_words());
  } catch (const std::runtime_error& error) {
    report(case_number, error.what());
    return 1;
  }
}
