#include "cli/seek.hpp"

#include "cli/input.hpp"

namespace hanoi::cli {

using std::to_string;

Walk seek(const Options& options, const Streams& streams) {
  const CaseNumber number = options.case_number.value_or(1);
  const Case chosen = find_case({options.files.front(), ""}, streams, number);
  const auto* game = std::get_if<shoi2008::Case>(&chosen);
  Walk walk(game != nullptr ? plan_game(game->priority, game->disks)
                            : plan_route(std::get<Task>(chosen), options.method));
  const Count length = walk.plan().length();
  if (options.skip > length) {
    throw std::out_of_range("K = " + to_string(options.skip) + " is past the end of case " +
                            to_string(number) + ": the valid range is 0 to " + to_string(length));
  }
  walk.skip(options.skip);
  return walk;
}

}  // namespace hanoi::cli
