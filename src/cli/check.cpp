// `hanoi --check`: compares a solution's output, on stdin, with the answers to an input file.
#include <ios>
#include <optional>

#include "check/output.hpp"
#include "check/report.hpp"
#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "judge/number.hpp"
#include "judge/quote.hpp"

namespace hanoi::cli {
namespace {

OutputLine next_line(const Streams& streams) {
  try {
    return read_output_line(*streams.in.rdbuf());
  } catch (const std::ios::failure& error) {
    throw std::system_error(error.code(), "cannot read the solution's output");
  }
}

}  // namespace

ExitStatus check(const Options& options, const Streams& streams) {
  const std::string& file = options.files.front();
  const std::string label = quote(file) + ": ";

  // The output is read only up to its first difference, but the file is read to its end. A fault
  // further down the file may be what made the solution go wrong, and then the file is to blame.
  CaseNumber cases = 0;
  Problem problem = Problem::Uva10795;  // the only one whose input may have no cases
  std::optional<WrongCase> wrong;
  bool lacks_last_newline = false;
  read_cases({file, label}, streams, [&](CaseNumber number, const Case& current) {
    cases = number;
    problem = problem_of(current);
    if (wrong) return Next::Continue;
    const Answer answer = answer_to(number, current, options.method);
    const OutputLine got = next_line(streams);
    lacks_last_newline = !got.ends_in_newline;
    if (!got.is(answer.without_newline())) wrong = WrongCase{number, current, answer, got};
    return Next::Continue;
  });
  if (wrong) {
    streams.write(label + report_wrong_case(*wrong, cases, options.method));
    return ExitStatus::WrongAnswer;
  }

  const OutputLine extra = next_line(streams);
  if (extra.kind != OutputLine::Kind::End) {
    streams.write(label + report_extra_line(extra, cases, problem));
    return ExitStatus::WrongAnswer;
  }
  streams.write(label + "right, " + counted(cases, "case") + "\n");

  // UVa's submission specification asks for that newline. SHOI2008 input gets no note, since Luogu
  // and Hydro do without it.
  if (lacks_last_newline && problem == Problem::Uva10795) {
    streams.flush();  // a failed write is an error, and gets no note
    streams.report(label + "note: the output's last line has no newline, and UVa wants one");
  }
  return ExitStatus::Done;
}

}  // namespace hanoi::cli
