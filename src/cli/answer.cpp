// Plain `hanoi`: exactly what the judge expects on stdout.
#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "judge/uva10795.hpp"

namespace hanoi::cli {
namespace {

// The cases whose printed answer is not the minimum. Without a word about them, someone whose
// search is correct would see a different number and no reason.
struct ShorterRoutes {
  CaseNumber count = 0;
  CaseNumber first_number = 0;
  Routes first{};
};

std::string note_on(const ShorterRoutes& shorter) {
  using std::to_string;
  const bool one = shorter.count == 1;
  return "note: " + to_string(shorter.count) + (one ? " case has" : " cases have") +
         " a shorter route (" + (one ? "case " : "the first is case ") +
         to_string(shorter.first_number) + ": " + to_string(shorter.first.twice.length()) +
         " moves, not " + to_string(shorter.first.once.length()) +
         "); --shortest prints the minimum";
}

}  // namespace

void answer(const Options& options, const Streams& streams) {
  ShorterRoutes shorter;
  read_cases(options.file, streams, [&](CaseNumber number, const Case& current) {
    if (const auto* game = std::get_if<shoi2008::Case>(&current)) {
      write(streams.out, shoi2008::answer_line(*game));
    } else {
      const Routes routes = find_routes(std::get<Task>(current));
      write(streams.out, uva10795::answer_line(number, route_length(routes, options.method)));
      if (routes.twice_is_shorter()) {
        if (shorter.count == 0) shorter = {0, number, routes};
        ++shorter.count;
      }
    }
    return Next::Continue;
  });
  flush(streams.out);
  if (options.method == Method::Accepted && shorter.count > 0) report(streams, note_on(shorter));
}

}  // namespace hanoi::cli
