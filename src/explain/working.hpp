// Worked solutions, as text. Each opens with the problem's name and ends with the answer.
#pragma once

#include <string>
#include <variant>

#include "judge/case.hpp"

namespace hanoi {

std::string working(const shoi2008::Case& game);
std::string working(const Task& task, Method method);  // the method chooses only the last line

// The working of either problem, under the case's number.
inline std::string explanation(CaseNumber number, const Case& current, Method method) {
  const auto* game = std::get_if<shoi2008::Case>(&current);
  return "Case " + std::to_string(number) + ": " +
         (game != nullptr ? working(*game) : working(std::get<Task>(current), method));
}

}  // namespace hanoi
