// UVa 10795's text format. A case is n, the start peg of each disk from the smallest up, and the
// goal peg of each; its answer is "Case i: moves". An n of 0 closes the input.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "judge/layout.hpp"
#include "judge/tokens.hpp"
#include "solver/gather.hpp"

namespace hanoi::uva10795 {

// 1 to 3, or 0 if the text is no peg.
inline int peg_number(std::string_view text) {
  while (text.size() > 1 && text[0] == '0') text.remove_prefix(1);
  return text.size() == 1 && text[0] >= '1' && text[0] <= '3' ? text[0] - '0' : 0;
}

// Visits cases for as long as that returns true. The first n has been read already.
void read_cases(Tokens& tokens, DiskCount n, const std::function<bool(const Task&)>& visit,
                const Note& note);

// The three lines of a case, as the judge writes them.
std::string input_lines(const Task& task);

inline std::string answer_line(std::uint64_t case_number, Count moves) {
  return "Case " + std::to_string(case_number) + ": " + std::to_string(moves) + "\n";
}

}  // namespace hanoi::uva10795
