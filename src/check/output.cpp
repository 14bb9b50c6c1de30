#include "check/output.hpp"

#include "judge/bytes.hpp"
#include "judge/quote.hpp"

namespace hanoi {
namespace {

using Kind = OutputLine::Kind;

// In bytes. An answer has at most 47, or 135 if both of its numbers are padded.
constexpr std::size_t kLongestLine = 200;
constexpr std::size_t kMostBlanks = 1 << 20;
constexpr std::size_t kPaddedField = 64;   // the width that glibc reads in printf's %I64d
constexpr std::size_t kLongestCount = 20;  // in digits

// Where the first long run of spaces starts, or npos.
std::size_t find_padding(std::string_view text) {
  return text.find(std::string(kPaddedField - kLongestCount, ' '));
}

// Each long run of spaces is counted, since a quotation would be cut short before the next word.
std::string quote_padded(std::string_view text) {
  const std::size_t start = find_padding(text);
  if (start == std::string_view::npos) return quote_line(text);
  const std::size_t end = text.find_first_not_of(' ', start);  // no line ends in a space
  const std::string before = start == 0 ? "" : quote_line(text.substr(0, start)) + ", ";
  return before + std::to_string(end - start) + " spaces, " + quote_padded(text.substr(end));
}

}  // namespace

OutputLine read_output_line(std::streambuf& output) {
  OutputLine line{Kind::End, false, "", false};
  std::size_t blanks_in_a_row = 0;
  std::size_t size_without_blanks = 0;  // of line.text, up to its last byte that is no blank
  while (const std::optional<char> byte = read_byte(output)) {
    if (!is_blank(*byte)) {
      line.text += *byte;
      size_without_blanks = line.text.size();
      blanks_in_a_row = 0;
      line.kind = line.text.size() > kLongestLine ? Kind::TooLong : Kind::Whole;
      if (line.kind == Kind::TooLong) break;
    } else if (*byte == '\n' && line.kind == Kind::Whole) {
      line.ends_in_newline = true;
      break;
    } else if (++blanks_in_a_row > kMostBlanks) {
      line.kind = Kind::EndlessBlanks;
      break;
    } else if (*byte == '\n') {
      line.follows_blank_line = true;
      line.text.clear();
    } else if (line.text.size() < kLongestLine) {
      line.text += *byte;
    }
  }
  line.text.resize(size_without_blanks);
  return line;
}

// Of a line that is too long, not all the spaces were kept, so they cannot be counted.
bool is_padded(const OutputLine& line) {
  return line.kind == Kind::Whole && find_padding(line.text) != std::string_view::npos;
}

std::string describe(const OutputLine& line) {
  if (line.kind == Kind::End) return "the end of the output";
  if (line.kind == Kind::EndlessBlanks) {
    return "over " + std::to_string(kMostBlanks) + " spaces or line ends in a row";
  }
  const std::string text = is_padded(line) ? quote_padded(line.text) : quote_line(line.text);
  return (line.follows_blank_line ? "a blank line, then " : "") + text;
}

}  // namespace hanoi
