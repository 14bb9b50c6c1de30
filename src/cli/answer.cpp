// Plain `hanoi`: the answers, as the judge expects them.
#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "judge/quote.hpp"

namespace hanoi::cli {
namespace {

using std::to_string;

// The cases whose printed answer is not the minimum. Without a word about them, someone whose
// search is correct would see a different number and no reason.
class ShorterRoutes {
 public:
  void add(CaseNumber number, Counts counts) {
    if (cases_ == 0) {
      first_number_ = number;
      first_counts_ = counts;
    }
    ++cases_;
  }

  bool any() const { return cases_ > 0; }

  std::string note() const {
    const bool one = cases_ == 1;
    return "note: " + to_string(cases_) + (one ? " case has" : " cases have") +
           " a shorter route (" + (one ? "case " : "the first is case ") +
           to_string(first_number_) + ": " + to_string(first_counts_.minimum) + " moves, not " +
           to_string(first_counts_.accepted) + "); --shortest prints the minimum";
  }

 private:
  std::uint64_t cases_ = 0;
  CaseNumber first_number_{};
  Counts first_counts_{};
};

void answer_input(const Input& input, Method method, const Streams& streams) {
  ShorterRoutes shorter;
  const auto answer_case = [&](CaseNumber number, const Case& current) {
    const Answer answer = answer_to(number, current, method);
    streams.write(answer.line);
    if (answer.counts.above_minimum(method)) shorter.add(number, answer.counts);
    return Next::Continue;
  };

  try {
    read_cases(input, streams, answer_case);
  } catch (const std::exception&) {
    // The answers so far stay printed and need their note, unless it was printing that failed.
    if (shorter.any() && streams.out.flush()) streams.report(input.label + shorter.note());
    throw;
  }
  streams.flush();
  if (shorter.any()) streams.report(input.label + shorter.note());
}

}  // namespace

void answer(const Options& options, const Streams& streams) {
  for (const std::string& file : options.files) {
    const std::string label = options.files.size() > 1 ? quote(file) + ": " : "";
    answer_input({file, label}, options.method, streams);
  }
}

}  // namespace hanoi::cli
