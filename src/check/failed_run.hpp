/* Explains a solution that crashed, ran out of time or never started.
 *
 * A pipe does not carry a program's exit status. So when that is not 0, the README's loops print
 * "exit status N" after the solution's output. The words may be glued to an unfinished line.
 */
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "check/output.hpp"

namespace hanoi {

struct FailedRun {
  std::int64_t status;  // never 0
  OutputLine printed;   // the solution's own part of the line, which is often empty
  bool silent;          // whether the solution printed nothing at all, on any line
};

// Nothing unless the line ends with those words. `earlier_answers` is how many came before it.
std::optional<FailedRun> failed_run_in(const OutputLine& line, std::uint64_t earlier_answers);

// What the solution had printed when it failed.
enum class Answered {
  NotEveryCase,
  EveryCase,  // all of them right, and nothing after them
  MoreThanAsked,
  NoCaseToAnswer,
};

// Whole lines of text.
std::string cause_of_failure(const FailedRun& run, Answered answered);

}  // namespace hanoi
