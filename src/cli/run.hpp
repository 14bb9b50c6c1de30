// The whole program: arguments in, exit status out.
#pragma once

#include <string>
#include <vector>

#include "cli/streams.hpp"

namespace hanoi::cli {

enum class ExitStatus { Done = 0, Failed = 1, BadUsage = 2 };

ExitStatus run(const std::vector<std::string>& arguments, const Streams& streams);

}  // namespace hanoi::cli
