// UVa 10795 "A Different Task". Submit as C++11 or later: UVa's plain "C++" will not do.

#include "../solver/uva10795.hpp"

#include "reader.hpp"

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
