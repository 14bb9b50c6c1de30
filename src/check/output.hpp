/* Reads a solution's output line by line, in constant memory.
 *
 * A blank is a space, a tab, a CR or a newline. Blanks do not count at the end of a line or at the
 * end of the output. All else does. Limits on a line and on a run of blanks stop endless output.
 *
 * Luogu's checker differs at the end of a line: it rejects a tab there, and ignores a NUL.
 */
#pragma once

#include <cstddef>
#include <optional>
#include <streambuf>
#include <string>
#include <string_view>

namespace hanoi {

inline bool is_blank(char byte) {
  return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
}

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
  bool ends_in_newline;

  // Whether this is the wanted line, with no blank line before it.
  bool is(std::string_view wanted) const {
    return kind == Kind::Whole && !follows_blank_line && text == wanted;
  }

  // Whether the reading of this line met the end of the output.
  bool met_the_end() const {
    return kind == Kind::End || (kind == Kind::Whole && !ends_in_newline);
  }
};

// A failed read throws std::ios::failure.
OutputLine read_output_line(std::streambuf& output);

// Whether the line holds a run of spaces as long as printf's %I64d puts before a count on Linux.
bool is_padded(const OutputLine& line);

// What stands where a line was wanted, in a form that is short and safe to print.
std::string describe(const OutputLine& line);

}  // namespace hanoi
