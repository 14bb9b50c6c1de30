// Plausible wrong solutions, each a function from a judge's input to its output.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace wrong {

using Program = std::function<std::string(const std::string& input)>;

struct Solution {
  std::string mistake;
  Program run;
  std::string hint;  // part of the name of the first sample that it should fail
};

// The right programs that the wrong ones are each one mistake away from.
std::string right_shoi2008(const std::string& input);
std::string right_uva10795(const std::string& input);

std::vector<Solution> shoi2008_solutions();
std::vector<Solution> uva10795_solutions();

// These keep state that no file of a suite disturbs, so they have no hint.
std::vector<Solution> shoi2008_state_bugs();
std::vector<Solution> uva10795_state_bugs();

}  // namespace wrong
