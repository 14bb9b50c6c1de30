// `hanoi explain`: the working of each case, or of one.
#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "explain/working.hpp"

namespace hanoi::cli {

void explain(const Options& options, const Streams& streams) {
  const Input input{options.files.front(), ""};
  if (const std::optional<CaseNumber> only = options.case_number) {
    return streams.write(explanation(*only, find_case(input, streams, *only), Method::Accepted));
  }
  read_cases(input, streams, [&](CaseNumber number, const Case& current) {
    streams.write((number == 1 ? "" : "\n") + explanation(number, current, Method::Accepted));
    return Next::Continue;
  });
}

}  // namespace hanoi::cli
