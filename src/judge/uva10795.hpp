/* UVa 10795's text format. A case is n, the start peg of each disk from the smallest up, and the
 * goal peg of each; its answer is "Case i: moves". An n of 0 closes the input.
 */
#pragma once

#include <cstdint>
#include <string>

#include "judge/numbers.hpp"
#include "judge/plain_digits.hpp"
#include "solver/routes.hpp"

namespace hanoi {
namespace uva10795 {

// 1 to 3, or 0 if the token is no peg.
inline int peg_number(const Token& token) {
  std::uint64_t number = 0;
  return parse_number(token.text, number) && number <= 3 ? static_cast<int>(number) : 0;
}

inline Position read_position(Tokens& tokens, int disks, const std::string& role) {
  Position position;
  for (int disk = 1; disk <= disks; ++disk) {
    int peg = take_plain_digit(tokens, disks - disk + 1);
    if (peg == 0) {
      const Token& token = tokens.take();
      peg = peg_number(token);
      if (peg == 0) {
        const std::string wanted = "the " + role + " peg of disk " + std::to_string(disk);
        throw Unexpected(token.line, wanted + " (1 to 3)", token.text);
      }
    }
    position.put(disk, static_cast<Peg>(peg - 1));
  }
  return position;
}

inline Task read_case(Tokens& tokens, DiskCount n) {
  if (n.value > kMaxDisks) throw Unexpected(n.line, wanted_n(), std::to_string(n.value));
  const int disks = static_cast<int>(n.value);
  const Position start = read_position(tokens, disks, "start");
  const Position goal = read_position(tokens, disks, "goal");
  return {disks, start, goal};
}

// Calls visit(task) while it returns true. The first n has been read already.
template <class Visit>
void for_each_case(Tokens& tokens, DiskCount n, Visit visit) {
  // A first 0 with more after it is a mistake, and stopping there would hide it.
  if (n.value == 0 && !tokens.at_end()) {
    throw Unexpected(tokens.peek().line, "nothing after a first n of 0", tokens.peek().text);
  }
  while (n.value != 0 && visit(read_case(tokens, n)) && !tokens.at_end()) {
    n = read_disk_count(tokens);
  }
}

inline std::string answer_line(std::uint64_t case_number, Count moves) {
  return "Case " + std::to_string(case_number) + ": " + std::to_string(moves) + "\n";
}

}  // namespace uva10795
}  // namespace hanoi
