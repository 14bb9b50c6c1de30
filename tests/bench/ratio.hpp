// Compares two jobs.
#pragma once

#include <string>

#include "process.hpp"

namespace bench {

// Throws unless the two print the same bytes.
void require_same_output(Job ours, Job reference);

// Prints the time of `top` divided by the time of `bottom`. It is the median over that many pairs
// of runs made back to back, which cancels a machine's drift.
void print_ratio(const std::string& label, const Job& top, const Job& bottom, int pairs);

}  // namespace bench
