// Names the mistake behind a wrong line of output, where the line itself shows it.
#pragma once

#include <optional>
#include <string>

#include "judge/output.hpp"
#include "solver/routes.hpp"

namespace hanoi {

// `got` stands where the line with counts.by(method) should. The cause is whole lines of text.
std::optional<std::string> cause_of(const OutputLine& got, Counts counts, Method method);

}  // namespace hanoi
