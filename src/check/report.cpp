#include "check/report.hpp"

#include <optional>

#include "check/cause.hpp"
#include "check/failed_run.hpp"
#include "explain/working.hpp"
#include "judge/quote.hpp"

namespace hanoi {
namespace {

using std::to_string;

std::string findings(const std::string& expected, const OutputLine& got, const Cause& cause) {
  const std::string lines = "Expected: " + expected + "\nGot:      " + describe(got) + "\n";
  return cause ? lines + "Cause: " + *cause : lines;
}

// A whole input, as the judge writes it, that holds only this case.
std::string input_of_only(const Case& current) {
  if (const auto* game = std::get_if<shoi2008::Case>(&current)) return shoi2008::input_lines(*game);
  return uva10795::input_lines(std::get<Task>(current)) + std::string(uva10795::kClosingLine);
}

// A solution may carry a total, a vector or a memo from one case into the next. Its output cannot
// show that, so this is an experiment for the student to make, and not a cause.
std::string advice_to_try_alone(const Case& current, Method method) {
  const Answer alone = answer_to(1, current, method);
  return "Next step: try this case alone. If your solution then gets it right, perhaps it\n"
         "fails to reset something between cases. Alone, the input is\n" +
         input_of_only(current) + "and the right output is " + quote(alone.without_newline()) +
         ".\n";
}

std::string findings_on_wrong_line(const WrongCase& wrong, Method method) {
  const Cause cause = cause_of_wrong_line(wrong.got, wrong.number, wrong.answer, method);
  std::string text = findings(quote(wrong.answer.without_newline()), wrong.got, cause);
  if (!cause && wrong.number > 1) text += advice_to_try_alone(wrong.input, method);
  return text;
}

// This heading does not say "wrong at", since a script may count reports by those words.
std::string heading_after_working(const std::string& file, CaseNumber number) {
  return "Your output differs at case " + to_string(number) + " of " + quote(file) + ":\n";
}

// For a run that failed when no case was left.
Answered answered_before(const FailedRun& run, CaseNumber cases) {
  if (!run.printed.text.empty()) return Answered::MoreThanAsked;
  return cases == 0 ? Answered::NoCaseToAnswer : Answered::EveryCase;
}

}  // namespace

std::string report_wrong_case(const std::string& file, const WrongCase& wrong, CaseNumber cases,
                              Method method) {
  const std::string place = "wrong at case " + to_string(wrong.number) + "\n";

  // A failed run gets no working, since this case may be innocent.
  if (const std::optional<FailedRun> run = failed_run_in(wrong.got, wrong.number - 1)) {
    const std::string_view expected = wrong.answer.without_newline();
    // If no newline follows the last answer, the status is glued to it.
    const bool finished = wrong.number == cases && run->printed.is(expected);
    const Answered answered = finished ? Answered::EveryCase : Answered::NotEveryCase;
    return place + findings(quote(expected), wrong.got, cause_of_failure(*run, answered));
  }

  // The working can push the findings off the screen, so they come again after it.
  const std::string found = findings_on_wrong_line(wrong, method);
  const std::string working = explanation(wrong.number, wrong.input, method);
  const std::string ending = heading_after_working(file, wrong.number) + found;
  return place + found + "\n" + working + "\n" + ending;
}

std::string report_extra_line(const OutputLine& got, CaseNumber cases, Problem problem) {
  const std::string place = cases == 0 ? "wrong, as there are no cases\n"
                                       : "wrong after case " + to_string(cases) + ", the last\n";
  const std::optional<FailedRun> run = failed_run_in(got, cases);
  const Cause cause = run ? cause_of_failure(*run, answered_before(*run, cases))
                          : cause_of_extra_line(got, problem);
  return place + findings("the end of the output", got, cause);
}

std::string note_on_cut_output(int kib_dropped) {
  return "\nYour output went on for at least another " + to_string(kib_dropped) +
         " KiB, so hanoi stopped reading.\n"
         "If a broken-pipe error follows, it comes from that, and is not the bug.\n";
}

}  // namespace hanoi
