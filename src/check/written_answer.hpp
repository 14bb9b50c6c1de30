/* Finds the count in a line of a solution's output, if the line has the shape of an answer.
 *
 * That shape is a label, a number, and perhaps the word "moves" or "steps". The label may be
 * missing, or have a usual slip: "Case #1: 3", "case 1:3", "Case 0: 3" or "Case 1 3". A number in
 * any other line, such as "k=3", could be anything, so it is never taken for the count.
 */
#pragma once

#include <optional>
#include <string_view>

namespace hanoi {

struct WrittenAnswer {
  bool has_label;
  std::string_view number;  // a part of the line, such as "3", "-1", "3.0" or "1.37261e+14"

  bool is_floating_point() const { return number.find_first_of(".eE") != std::string_view::npos; }
};

std::optional<WrittenAnswer> parse_written_answer(std::string_view line);

}  // namespace hanoi
