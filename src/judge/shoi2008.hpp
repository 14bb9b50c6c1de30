// SHOI2008's text format. A case is n and the six moves, highest priority first; its answer is the
// number of steps. Luogu gives one case, but any number may follow each other here.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "judge/disk_count.hpp"
#include "judge/tokens.hpp"
#include "solver/priority.hpp"

namespace hanoi::shoi2008 {

struct Case {
  int disks;  // 1 to largest_n(recurrence)
  Priority priority;
  Recurrence recurrence;
};

// Takes upper or lower case.
std::optional<Move> parse_move(std::string_view text);

// Reads cases and hands each to `visit`, until that returns false or the input ends.
// `n` is the first case's, which has been read already.
void read_cases(Tokens& tokens, DiskCount n, const std::function<bool(const Case&)>& visit);

// The two lines of a case, as the judge writes them.
std::string input_lines(const Case& game);

std::string answer_line(Count steps);

}  // namespace hanoi::shoi2008
