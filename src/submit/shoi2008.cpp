// SHOI2008 "Hanoi Tower" (Luogu P4285, UVa 1414). Submit as C++11 or later.

#include "../solver/shoi2008.hpp"

#include "reader.hpp"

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
