// UVa 10795 "A Different Task". Submit as C++11 or later: UVa's plain "C++" will not do.
#include "../solver/gather.hpp"
#include "words.hpp"

// A gathering of at most 63 disks costs less than 2^63, so the sum fits 64 bits.
hanoi::Count count_moves(const hanoi::Task& task) {
  const int k = largest_misplaced(task);
  if (k == 0) return 0;
  const hanoi::Peg spare = third_peg(task.start.peg_of(k), task.goal.peg_of(k));
  return gather(task.start, k - 1, spare) + 1 + gather(task.goal, k - 1, spare);
}

// False on a bad or missing peg.
bool read_position(hanoi::Position& position, int disks) {
  for (int disk = 1; disk <= disks; ++disk) {
    const long peg = number_in(read_word());
    if (peg < 1 || peg > 3) return false;
    position.put(disk, hanoi::kPegs[static_cast<unsigned>(peg - 1)]);
  }
  return true;
}

// An n of 0 closes the input. So does its end, after a case.
int main() {
  std::string word = read_word();
  if (number_in(word) == 0) return read_word().empty() ? 0 : 1;  // more text means a mistyped n
  long number = 0;
  do {
    const long n = number_in(word);
    if (n < 1 || n > hanoi::kMaxDisks) return 1;
    hanoi::Task task{static_cast<int>(n), {}, {}};
    if (!read_position(task.start, task.disks) || !read_position(task.goal, task.disks)) return 1;
    std::cout << "Case " << ++number << ": " << count_moves(task) << std::endl;
    word = read_word();
  } while (!word.empty() && number_in(word) != 0);
  return std::cout.good() ? 0 : 1;
}
