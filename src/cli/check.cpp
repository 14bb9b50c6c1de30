// `hanoi --check`: compares a solution's output, on stdin, with the answers to an input file.
#include <ios>
#include <optional>

#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "explain/cause.hpp"
#include "explain/working.hpp"
#include "judge/number.hpp"
#include "judge/output.hpp"
#include "judge/quote.hpp"

namespace hanoi::cli {
namespace {

using std::to_string;

OutputLine next_line(const Streams& streams) {
  try {
    return read_output_line(*streams.in.rdbuf());
  } catch (const std::ios::failure& error) {
    throw std::system_error(error.code(), "cannot read the solution's output");
  }
}

std::string expected_and_got(const std::string& expected, const OutputLine& got) {
  return "Expected: " + expected + "\nGot:      " + describe(got) + "\n";
}

// Reads the line for this case, and reports it if it is wrong.
std::optional<std::string> check_case(CaseNumber number, const Case& current, Method method,
                                      const Streams& streams) {
  const Answer answer = answer_to(number, current, method);
  const std::string_view expected(answer.line.data(), answer.line.size() - 1);  // less the newline
  const OutputLine got = next_line(streams);
  if (got.is(expected)) return std::nullopt;

  std::string report = "wrong at case " + to_string(number) + "\n";
  report += expected_and_got(quote(expected), got);
  if (const auto cause = cause_of(got, answer.counts, method)) report += "Cause: " + *cause;
  return report + "\n" + explanation(number, current);
}

// Reads on after the last answer, and reports anything that is there.
std::optional<std::string> check_end(CaseNumber cases, const Streams& streams) {
  const OutputLine got = next_line(streams);
  if (got.kind == OutputLine::Kind::End) return std::nullopt;
  const std::string place = cases == 0 ? "wrong, as there are no cases"
                                       : "wrong after case " + to_string(cases) + ", the last";
  return place + "\n" + expected_and_got("the end of the output", got);
}

}  // namespace

ExitStatus check(const Options& options, const Streams& streams) {
  const std::string& file = options.files.front();
  const std::string label = quote(file) + ": ";

  // The output is read only up to its first difference, but the file is read to its end. A fault
  // further down the file may be what made the solution go wrong, and then the file is to blame.
  CaseNumber cases = 0;
  std::optional<std::string> report;
  read_cases({file, label}, streams, [&](CaseNumber number, const Case& current) {
    cases = number;
    if (!report) report = check_case(number, current, options.method, streams);
    return Next::Continue;
  });
  if (!report) report = check_end(cases, streams);

  if (report) {
    streams.write(label + *report);
    return ExitStatus::WrongAnswer;
  }
  streams.write(label + "right, " + counted(cases, "case") + "\n");
  return ExitStatus::Done;
}

}  // namespace hanoi::cli
