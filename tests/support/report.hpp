// Runs `hanoi --check`, and takes its report apart.
#pragma once

#include <string>
#include <vector>

#include "support/harness.hpp"

namespace harness {

// Checks the output against a file that holds the input. The file is in a new folder each time.
// So its name is cut from the report's first line, and is shortened to "a.in" further down.
Result check(const std::string& input, const std::string& output, Arguments flags = {},
             Ending ending = Ending::Closed);

// The lines of a wrong answer's report, up to the working.
std::vector<std::string> report(const std::string& input, const std::string& output,
                                const Arguments& flags = {});

// What follows "Cause: " in that report, joined into one line. "none" if it has no cause.
std::string cause(const std::string& input, const std::string& output, const Arguments& flags = {});

// A UVa 10795 case that moves a tower of that many disks, in 2^disks - 1 moves.
std::string tower(int disks);

}  // namespace harness
