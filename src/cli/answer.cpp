// The commands that go through an input case by case: plain `hanoi`, and `explain`.
#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "explain/working.hpp"
#include "judge/quote.hpp"
#include "judge/uva10795.hpp"

namespace hanoi::cli {
namespace {

using std::to_string;

// The cases whose printed answer is not the minimum. Without a word about them, someone whose
// search is correct would see a different number and no reason.
struct ShorterRoutes {
  CaseNumber count = 0;
  CaseNumber first_number = 0;
  Routes first{};
};

std::string note_on(const ShorterRoutes& shorter) {
  const bool one = shorter.count == 1;
  return "note: " + to_string(shorter.count) + (one ? " case has" : " cases have") +
         " a shorter route (" + (one ? "case " : "the first is case ") +
         to_string(shorter.first_number) + ": " + to_string(shorter.first.twice.length()) +
         " moves, not " + to_string(shorter.first.once.length()) +
         "); --shortest prints the minimum";
}

void answer_input(const Input& input, Method method, const Streams& streams) {
  ShorterRoutes shorter;
  read_cases(input, streams, [&](CaseNumber number, const Case& current) {
    if (const auto* game = std::get_if<shoi2008::Case>(&current)) {
      streams.write(shoi2008::answer_line(*game));
    } else {
      const Routes routes = find_routes(std::get<Task>(current));
      streams.write(uva10795::answer_line(number, route_length(routes, method)));
      if (routes.twice_is_shorter()) {
        if (shorter.count == 0) shorter = {0, number, routes};
        ++shorter.count;
      }
    }
    return Next::Continue;
  });
  streams.flush();
  if (method == Method::Accepted && shorter.count > 0) {
    streams.report(input.label + note_on(shorter));
  }
}

std::string explanation(CaseNumber number, const Case& current) {
  return "Case " + to_string(number) + ": " +
         std::visit([](const auto& typed) { return working(typed); }, current);
}

}  // namespace

void answer(const Options& options, const Streams& streams) {
  for (const std::string& file : options.files) {
    const std::string label = options.files.size() > 1 ? quote(file) + ": " : "";
    answer_input({file, label}, options.method, streams);
  }
}

void explain(const Options& options, const Streams& streams) {
  const Input input{options.files.front(), ""};
  if (const std::optional<CaseNumber> only = options.case_number) {
    return streams.write(explanation(*only, find_case(input, streams, *only)));
  }
  read_cases(input, streams, [&](CaseNumber number, const Case& current) {
    streams.write((number == 1 ? "" : "\n") + explanation(number, current));
    return Next::Continue;
  });
}

}  // namespace hanoi::cli
