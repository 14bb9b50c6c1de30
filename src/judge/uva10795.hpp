// UVa 10795's text format. A case is n, the start peg of each disk from the smallest up, and the
// goal peg of each; its answer is "Case i: moves". An n of 0 closes the input.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "judge/disk_count.hpp"
#include "judge/layout.hpp"
#include "judge/tokens.hpp"
#include "solver/uva10795.hpp"

namespace hanoi::uva10795 {

// Whether the text is 1, 2 or 3. Leading zeros are allowed.
bool is_peg(std::string_view text);

// Reads cases and hands each to `visit`, until that returns false or the input closes.
// `n` is the first case's, which has been read already. Doubts about the input go to `note`.
void read_cases(Tokens& tokens, DiskCount n, const std::function<bool(const Task&)>& visit,
                const Note& note);

// The three lines of a case, as the judge writes them.
std::string input_lines(const Task& task);

constexpr std::string_view kClosingLine = "0\n";

std::string answer_line(std::uint64_t case_number, Count moves);

}  // namespace hanoi::uva10795
