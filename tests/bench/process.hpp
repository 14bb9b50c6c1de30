// Runs and measures whole processes. It needs POSIX, and Linux's unit for memory.
#pragma once

#include <string>
#include <vector>

namespace bench {

struct Job {
  std::vector<std::string> command;
  std::string input = "/dev/null";
  std::string output = "/dev/null";
};

// Both throw unless the job exits with status 0.
double wall_seconds(const Job& job);
long peak_kibibytes(const Job& job);

}  // namespace bench
