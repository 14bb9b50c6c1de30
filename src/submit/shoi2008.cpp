// SHOI2008 "Hanoi Tower" (Luogu P4285, UVa 1414, Baekjoon 1155). Submit as C++11 or later.
#include "../solver/priority_game.hpp"
#include "words.hpp"

#include <set>

// False on a bad, repeated or missing move.
bool read_order(hanoi::MoveOrder& order) {
  std::set<std::string> unread{"AB", "AC", "BA", "BC", "CA", "CB"};
  for (hanoi::Move& move : order) {
    const std::string word = read_word();
    if (unread.erase(word) == 0) return false;
    move.from = hanoi::kPegs[static_cast<unsigned>(word[0] - 'A')];
    move.to = hanoi::kPegs[static_cast<unsigned>(word[1] - 'A')];
  }
  return true;
}

// Most solutions read just one case, so a judge's data may hold stray text after it: no error.
int main() {
  bool answered = false;
  hanoi::MoveOrder order{};
  for (long n = number_in(read_word()); n >= 1 && read_order(order); n = number_in(read_word())) {
    const hanoi::Count steps = hanoi::extrapolate(hanoi::fit_recurrence(order), n);
    if (steps == 0) return 1;
    std::cout << steps << std::endl;
    answered = true;
  }
  return answered && std::cout.good() ? 0 : 1;
}
