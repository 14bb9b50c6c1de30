// SHOI2008's text format. A case is n and the six moves, highest priority first; its answer is the
// number of steps. Luogu gives one case, but any number may follow each other here.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "judge/tokens.hpp"
#include "solver/priority.hpp"

namespace hanoi::shoi2008 {

struct Case {
  int disks;  // 1 to largest_n(recurrence)
  Priority priority;
  Recurrence recurrence;
};

std::optional<Move> parse_move(std::string_view text);

// Visits cases for as long as that returns true. The first n has been read already.
void read_cases(Tokens& tokens, DiskCount n, const std::function<bool(const Case&)>& visit);

inline std::string answer_line(const Case& game) {
  return std::to_string(extrapolate(game.recurrence, game.disks)) + "\n";
}

}  // namespace hanoi::shoi2008
