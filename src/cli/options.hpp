// The command line, as typed values.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "judge/case.hpp"
#include "solver/routes.hpp"
#include "suite/suite.hpp"

namespace hanoi::cli {

constexpr const char* kSeeHelp = " (see hanoi --help)";

struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

enum class Command { Answer, Check, Explain, Moves, Show, Generate, Help, Version };

struct Options {
  Command command = Command::Answer;
  Method method = Method::Accepted;
  std::vector<std::string> files{"-"};  // only plain hanoi takes several

  // explain, moves and show
  std::optional<CaseNumber> case_number;
  Count skip = 0;  // the K of --skip or of show

  // moves
  std::optional<Count> most_moves;  // the M of --count

  // generate
  Problem problem = Problem::Shoi2008;
  std::optional<std::string> folder;  // none for one input on stdout
  std::optional<Count> case_count;    // the M of --count
  std::uint64_t seed = 1;
  suite::Kind kind = suite::Kind::Chosen;
  suite::Disputed disputed = suite::Disputed::Keep;
};

Options parse_options(const std::vector<std::string>& arguments);

// What --help prints.
std::string_view help_text();

}  // namespace hanoi::cli
