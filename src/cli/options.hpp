// The command line, as typed values.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "solver/routes.hpp"

namespace hanoi::cli {

struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

enum class Command { Answer, Help, Version };

struct Options {
  Command command = Command::Answer;
  std::string file = "-";
  Method method = Method::Accepted;
};

// The arguments leave out the program's name. Throws UsageError.
Options parse_options(const std::vector<std::string>& arguments);

}  // namespace hanoi::cli
