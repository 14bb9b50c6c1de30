// The report on a wrong output. Its first line says where the output goes wrong. Then come its
// findings: what was expected, what came, and the cause if the output shows one. After case 1, a
// wrong answer with no cause gets a next step. A wrong answer is followed by its case's working,
// and then by the same findings again. A report is whole lines of text.
#pragma once

#include <string>

#include "check/output.hpp"
#include "judge/case.hpp"

namespace hanoi {

// A case, and the line that came in place of its answer.
struct WrongCase {
  CaseNumber number;
  Case input;
  Answer answer;
  OutputLine got;
};

// `file` names the input, for the heading after the working. `cases` is how many the input holds.
// `method` is the one that gave the answer.
std::string report_wrong_case(const std::string& file, const WrongCase& wrong, CaseNumber cases,
                              Method method);

// `got` follows the right answers to all the cases.
std::string report_extra_line(const OutputLine& got, CaseNumber cases, Problem problem);

// Follows either report if the reading stopped after that many more KiB of the output.
std::string note_on_cut_output(int kib_dropped);

}  // namespace hanoi
