// Worked solutions, as text. Each opens with the problem's name and ends with the answer.
#pragma once

#include <string>

#include "judge/shoi2008.hpp"
#include "solver/uva10795.hpp"

namespace hanoi {

std::string working(const shoi2008::Case& game);
std::string working(const Task& task);

}  // namespace hanoi
