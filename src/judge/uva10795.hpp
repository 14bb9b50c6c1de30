/* UVa 10795's text format. A case is n, the start peg of each disk from the smallest up, and the
 * goal peg of each; its answer is "Case i: moves". An n of 0 closes the input.
 */
#pragma once

#include <cstdint>
#include <string>

#include "judge/numbers.hpp"
#include "solver/routes.hpp"

namespace hanoi {
namespace uva10795 {

// A batch spends its time here, so a single digit skips parse_number.
inline bool parse_peg(const Token& token, Peg& peg) {
  auto number = static_cast<std::uint64_t>(token.bytes[0] - '0');
  if (token.size != 1 && !parse_number(token, number)) return false;
  if (number < 1 || number > 3) return false;
  peg = static_cast<Peg>(number - 1);
  return true;
}

inline Position read_position(Tokens& tokens, int disks, const std::string& role) {
  Position position;
  for (int disk = 1; disk <= disks; ++disk) {
    const Token& token = tokens.take();
    Peg peg = Peg::A;
    if (!parse_peg(token, peg)) {
      throw Unexpected(token.line,
                       "the " + role + " peg of disk " + std::to_string(disk) + " (1 to 3)",
                       token.text());
    }
    position.put(disk, peg);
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
    throw Unexpected(tokens.peek().line, "nothing after a first n of 0", tokens.peek().text());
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
