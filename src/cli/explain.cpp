// `hanoi explain`: a worked solution for each case.
#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "explain/working.hpp"

namespace hanoi::cli {

void explain(const Options& options, const Streams& streams) {
  read_cases(options.file, streams, [&](CaseNumber number, const Case& current) {
    const std::string text = std::visit([](const auto& typed) { return working(typed); }, current);
    write(streams.out, (number == 1 ? "Case " : "\nCase ") + std::to_string(number) + ": " + text);
    return Next::Continue;
  });
}

}  // namespace hanoi::cli
