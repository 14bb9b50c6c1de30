#include "cli/options.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "cli/echo.hpp"
#include "judge/numbers.hpp"

namespace hanoi::cli {
namespace {

struct Syntax {
  Command command;
  std::string_view name;
  std::array<std::string_view, 4> flags;
};

constexpr Syntax kPlain{Command::Answer, "plain hanoi", {"--shortest"}};
constexpr std::array<Syntax, 4> kCommands{{
    {Command::Explain, "explain", {}},
    {Command::Moves, "moves", {"--shortest", "--case", "--skip", "--count"}},
    {Command::Show, "show", {"--shortest", "--case"}},
    {Command::Generate, "generate", {"--shortest", "--seed", "--all"}},
}};

// "-" is stdin, and "-1" is better refused as a number than as a flag.
bool is_flag(const std::string& word) {
  return word.size() > 1 && word[0] == '-' && (word[1] < '0' || word[1] > '9');
}

std::string take_first(std::vector<std::string>& words, const std::string& what) {
  if (words.empty()) throw UsageError(what + " is missing");
  std::string first = std::move(words.front());
  words.erase(words.begin());
  return first;
}

std::uint64_t take_number(std::vector<std::string>& words, const std::string& what) {
  const std::string text = take_first(words, what);
  std::uint64_t value = 0;
  if (!parse_number(text, value)) {
    throw UsageError(what + " must be a whole number from 0 to " + std::to_string(UINT64_MAX) +
                     ", not " + echo(text));
  }
  return value;
}

void store_flag(const std::string& flag, std::vector<std::string>& rest, Options& options) {
  if (flag == "--shortest") {
    options.method = Method::Shortest;
  } else if (flag == "--case") {
    options.case_number = take_number(rest, "the N of --case");
  } else if (flag == "--skip") {
    options.skip = take_number(rest, "the K of --skip");
  } else if (flag == "--count") {
    options.count = take_number(rest, "the M of --count");
  } else if (flag == "--seed") {
    options.seed = take_number(rest, "the S of --seed");
  } else if (flag == "--all") {
    options.all = true;
  } else {
    throw UsageError("unknown option " + echo(flag));
  }
}

const Syntax& take_command(std::vector<std::string>& operands) {
  for (const Syntax& syntax : kCommands) {
    if (!operands.empty() && operands.front() == syntax.name) {
      operands.erase(operands.begin());
      return syntax;
    }
  }
  return kPlain;
}

Problem take_problem(std::vector<std::string>& operands) {
  const std::string name = take_first(operands, "the problem (shoi2008 or uva10795)");
  if (name == "shoi2008") return Problem::Shoi2008;
  if (name == "uva10795") return Problem::Uva10795;
  throw UsageError("unknown problem " + echo(name) + ": use shoi2008 or uva10795");
}

void store_operands(std::vector<std::string> operands, Options& options) {
  if (options.command == Command::Show) options.skip = take_number(operands, "the K of show");
  if (options.command == Command::Generate) {
    options.problem = take_problem(operands);
    options.folder = take_first(operands, "DIR");
  } else if (!operands.empty()) {
    options.file = take_first(operands, "FILE");
  }
  if (!operands.empty()) throw UsageError("unexpected argument " + echo(operands.front()));
}

}  // namespace

Options parse_options(std::vector<std::string> arguments) {
  Options options;
  std::vector<std::string> flags;
  std::vector<std::string> operands;
  while (!arguments.empty()) {
    const std::string word = take_first(arguments, "an argument");
    if (word == "--help" || word == "--version") {
      options.command = word == "--help" ? Command::Help : Command::Version;
      return options;
    }
    if (is_flag(word)) store_flag(word, arguments, options);
    (is_flag(word) ? flags : operands).push_back(word);
  }

  const Syntax& syntax = take_command(operands);
  for (const std::string& flag : flags) {
    if (std::find(syntax.flags.begin(), syntax.flags.end(), flag) == syntax.flags.end()) {
      throw UsageError(std::string(syntax.name) + " does not take " + flag);
    }
  }
  options.command = syntax.command;
  store_operands(operands, options);
  return options;
}

}  // namespace hanoi::cli
