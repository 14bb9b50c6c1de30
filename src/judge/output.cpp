#include "judge/output.hpp"

#include "judge/bytes.hpp"
#include "judge/quote.hpp"

namespace hanoi {
namespace {

using Kind = OutputLine::Kind;

constexpr std::size_t kLongestLine = 100;  // in bytes; an answer has at most 47
constexpr std::size_t kMostBlanks = 1 << 20;

bool is_blank(char byte) { return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n'; }

}  // namespace

OutputLine read_output_line(std::streambuf& output) {
  OutputLine line{Kind::End, false, ""};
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

std::string describe(const OutputLine& line) {
  if (line.kind == Kind::End) return "the end of the output";
  if (line.kind == Kind::EndlessBlanks) {
    return "over " + std::to_string(kMostBlanks) + " spaces or line ends in a row";
  }
  return (line.follows_blank_line ? "a blank line, then " : "") + quote_line(line.text);
}

}  // namespace hanoi
