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

// Far more than the answers to a judge's input, yet endless output soon passes it.
constexpr int kMostKibDropped = 64;

// What became of the output after a wrong line.
enum class Rest { Ended, Cut };

// The output is never read again once it has ended. On a terminal, each such read would wait for
// another Ctrl-D.
class SolutionOutput {
 public:
  explicit SolutionOutput(std::istream& in) : in_(in) {}

  OutputLine next_line() {
    if (has_ended_) return {OutputLine::Kind::End, false, "", false};
    try {
      OutputLine line = read_output_line(*in_.rdbuf());
      has_ended_ = line.met_the_end();
      return line;
    } catch (const std::ios::failure& error) {
      throw std::system_error(error.code(), "cannot read the solution's output");
    }
  }

  // A failed read counts as the end, and changes no verdict: ignore() does not throw.
  Rest drop_rest() {
    if (has_ended_) return Rest::Ended;
    constexpr std::streamsize kMostBytes = std::streamsize{kMostKibDropped} * 1024;
    in_.ignore(kMostBytes);
    return in_.gcount() == kMostBytes ? Rest::Cut : Rest::Ended;
  }

 private:
  std::istream& in_;
  bool has_ended_ = false;
};

// Lets the solution finish, and then reports, so that the report is last on the screen. If it came
// first, the solution's debug lines on stderr could push it off. If hanoi also left at once, the
// solution's next write would fail, and Python's BrokenPipeError would look like the bug.
ExitStatus reject(const std::string& report, SolutionOutput& output, const Streams& streams) {
  const Rest rest = output.drop_rest();
  streams.write(report);
  if (rest == Rest::Cut) streams.write(note_on_cut_output(kMostKibDropped));
  return ExitStatus::WrongAnswer;
}

}  // namespace

ExitStatus check(const Options& options, const Streams& streams) {
  const std::string& file = options.files.front();
  const std::string label = quote(file) + ": ";
  SolutionOutput output(streams.in);

  // The comparison stops at the first difference, but the file is read to its end. A fault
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
    const OutputLine got = output.next_line();
    lacks_last_newline = !got.ends_in_newline;
    if (!got.is(answer.without_newline())) wrong = WrongCase{number, current, answer, got};
    return Next::Continue;
  });
  if (wrong) {
    return reject(label + report_wrong_case(file, *wrong, cases, options.method), output, streams);
  }

  const OutputLine extra = output.next_line();
  if (extra.kind != OutputLine::Kind::End) {
    return reject(label + report_extra_line(extra, cases, problem), output, streams);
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
