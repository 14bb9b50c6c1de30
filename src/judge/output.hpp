/* Reads a solution's output as Luogu judges it, in constant memory.
 *
 * A blank is a space, a tab, a CR or a newline. Blanks do not count at the end of a line or at the
 * end of the output. All else does. Limits on a line and on a run of blanks stop endless output.
 */
#pragma once

#include <streambuf>
#include <string>
#include <string_view>

namespace hanoi {

// The next line that is not blank, or what came in place of one.
struct OutputLine {
  enum class Kind {
    Whole,
    TooLong,        // far longer than any answer, so only its start was read
    EndlessBlanks,  // so many blanks in a row that the reading gave up
    End,            // nothing but blanks was left
  };

  Kind kind;
  bool follows_blank_line;
  std::string text;  // without the blanks at its end

  // Whether this is the wanted line, with no blank line before it.
  bool is(std::string_view wanted) const {
    return kind == Kind::Whole && !follows_blank_line && text == wanted;
  }
};

// A failed read throws std::ios::failure.
OutputLine read_output_line(std::streambuf& output);

// What stands where a line was wanted, in a form that is short and safe to print.
std::string describe(const OutputLine& line);

}  // namespace hanoi
