// `hanoi --check`: compares a solution's output, on stdin, with the answers to an input file.
#include <ios>
#include <optional>

#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "explain/cause.hpp"
#include "explain/failed_run.hpp"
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

// A case, and the line that came in place of its answer.
struct WrongCase {
  CaseNumber number;
  Case input;
  Answer answer;
  OutputLine got;
};

// The part of a report between its first line and the working.
std::string findings(const std::string& expected, const OutputLine& got, const Cause& cause) {
  const std::string lines = "Expected: " + expected + "\nGot:      " + describe(got) + "\n";
  return cause ? lines + "Cause: " + *cause : lines;
}

// `cases` is how many the file holds.
std::string report_wrong_case(const WrongCase& wrong, CaseNumber cases, Method method) {
  const std::string place = "wrong at case " + to_string(wrong.number) + "\n";
  const std::string_view expected = wrong.answer.without_newline();

  // A failed run gets no working, since this case may be innocent.
  if (const std::optional<FailedRun> run = failed_run_in(wrong.got)) {
    // If no newline follows the last answer, the status is glued to it.
    const bool finished = wrong.number == cases && run->printed.is(expected);
    const Answered answered = finished ? Answered::EveryCase : Answered::NotEveryCase;
    return place + findings(quote(expected), wrong.got, cause_of_failure(run->status, answered));
  }

  const Cause cause = cause_of_wrong_line(wrong.got, wrong.answer, method);
  return place + findings(quote(expected), wrong.got, cause) + "\n" +
         explanation(wrong.number, wrong.input, method);
}

std::string report_extra_line(const OutputLine& got, CaseNumber cases, Problem problem) {
  const std::string place = cases == 0 ? "wrong, as there are no cases\n"
                                       : "wrong after case " + to_string(cases) + ", the last\n";
  const Answered answered = cases == 0 ? Answered::NoCaseToAnswer : Answered::EveryCase;
  const std::optional<FailedRun> run = failed_run_in(got);
  const Cause cause =
      run ? cause_of_failure(run->status, answered) : cause_of_extra_line(got, problem);
  return place + findings("the end of the output", got, cause);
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
  read_cases({file, label}, streams, [&](CaseNumber number, const Case& current) {
    cases = number;
    problem = problem_of(current);
    if (wrong) return Next::Continue;
    const Answer answer = answer_to(number, current, options.method);
    const OutputLine got = next_line(streams);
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
  return ExitStatus::Done;
}

}  // namespace hanoi::cli
