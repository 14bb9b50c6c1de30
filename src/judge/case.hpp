// A case of either problem, and its answer.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

#include "judge/shoi2008.hpp"
#include "judge/uva10795.hpp"
#include "solver/routes.hpp"

namespace hanoi {

enum class Problem { Shoi2008, Uva10795 };

using Case = std::variant<shoi2008::Case, Task>;
using CaseNumber = std::uint64_t;  // from 1

inline Problem problem_of(const Case& current) {
  return std::holds_alternative<Task>(current) ? Problem::Uva10795 : Problem::Shoi2008;
}

struct Answer {
  Counts counts;     // a SHOI2008 game has only one count, so there the two are equal
  std::string line;  // as the judge expects it, with its newline

  std::string_view without_newline() const { return {line.data(), line.size() - 1}; }
};

inline Answer answer_to(CaseNumber number, const Case& current, Method method) {
  if (const auto* game = std::get_if<shoi2008::Case>(&current)) {
    const Count steps = extrapolate(game->recurrence, game->disks);
    return {{steps, steps}, shoi2008::answer_line(steps)};
  }
  const Counts counts = counts_of(std::get<Task>(current));
  return {counts, uva10795::answer_line(number, counts.by(method))};
}

}  // namespace hanoi
