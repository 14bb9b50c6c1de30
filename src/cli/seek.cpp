#include "cli/seek.hpp"

#include <optional>
#include <stdexcept>

#include "cli/input.hpp"

namespace hanoi::cli {
namespace {

using std::to_string;

Case find_case(const Options& options, const Streams& streams) {
  std::optional<Case> found;
  const CaseNumber count =
      read_cases(options.file, streams, [&](CaseNumber number, const Case& current) {
        if (number != options.case_number) return Next::Continue;
        found = current;
        return Next::Stop;
      });
  if (found) return *found;
  throw std::out_of_range(
      "there is no case " + to_string(options.case_number) +
      (count == 0 ? ": the input has no cases" : ": the valid range is 1 to " + to_string(count)));
}

}  // namespace

Walk seek(const Options& options, const Streams& streams) {
  const Case chosen = find_case(options, streams);
  const auto* game = std::get_if<shoi2008::Case>(&chosen);
  Walk walk(game != nullptr ? plan_game(game->priority, game->disks)
                            : plan_route(std::get<Task>(chosen), options.method));
  const Count length = walk.plan().length();
  if (options.skip > length) {
    throw std::out_of_range("K = " + to_string(options.skip) + " is past the end of case " +
                            to_string(options.case_number) + ": the valid range is 0 to " +
                            to_string(length));
  }
  walk.skip(options.skip);
  return walk;
}

}  // namespace hanoi::cli
