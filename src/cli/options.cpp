#include "cli/options.hpp"

#include "cli/echo.hpp"

namespace hanoi::cli {

Options parse_options(const std::vector<std::string>& arguments) {
  Options options;
  bool has_file = false;
  for (const std::string& argument : arguments) {
    if (argument == "--help") return {Command::Help};
    if (argument == "--version") return {Command::Version};
    if (argument == "--shortest") {
      options.method = Method::Shortest;
    } else if (argument.size() > 1 && argument[0] == '-') {
      throw UsageError("unknown option " + echo(argument));
    } else if (has_file) {
      throw UsageError("unexpected argument " + echo(argument));
    } else {
      options.file = argument;
      has_file = true;
    }
  }
  return options;
}

}  // namespace hanoi::cli
