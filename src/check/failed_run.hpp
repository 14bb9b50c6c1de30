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
};

// Nothing unless the line ends with those words.
std::optional<FailedRun> failed_run_in(const OutputLine& line);

// What the solution had printed when it failed.
enum class Answered {
  NotEveryCase,
  EveryCase,  // and all of them right
  NoCaseToAnswer,
};

// Whole lines of text.
std::string cause_of_failure(std::int64_t status, Answered answered);

}  // namespace hanoi
