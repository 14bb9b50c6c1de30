/* Names the mistake behind a wrong line of output.
 *
 * A student believes the cause, so a false one costs more than none. What a cause says of the line
 * is a fact. What it says of the program is a guess, and is worded as one. A list of reasons must
 * not read as complete. A hint names the language that it is for.
 * For a solution that did not finish, see failed_run.hpp.
 */
#pragma once

#include <optional>
#include <string>

#include "check/output.hpp"
#include "judge/case.hpp"

namespace hanoi {

// Whole lines of text, or nothing if the output does not show what went wrong.
using Cause = std::optional<std::string>;

// `got` stands where the answer to that case should. `method` is the one that gave the answer.
Cause cause_of_wrong_line(const OutputLine& got, CaseNumber number, const Answer& answer,
                          Method method);

// `got` follows the last answer.
Cause cause_of_extra_line(const OutputLine& got, Problem problem);

}  // namespace hanoi
