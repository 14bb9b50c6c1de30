// Worked solutions, as text. Each opens with the problem's name and ends with the answer.
#pragma once

#include <string>
#include <variant>

#include "judge/case.hpp"

namespace hanoi {

std::string working(const shoi2008::Case& game);
std::string working(const Task& task);

// The working of either problem, under the case's number.
inline std::string explanation(CaseNumber number, const Case& current) {
  return "Case " + std::to_string(number) + ": " +
         std::visit([](const auto& typed) { return working(typed); }, current);
}

}  // namespace hanoi
