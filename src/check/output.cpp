#include "check/output.hpp"

#include "judge/bytes.hpp"
#include "judge/quote.hpp"

namespace hanoi {
namespace {

using Kind = OutputLine::Kind;

constexpr std::size_t kLongestLine = 100;  // in bytes; an answer has at most 47
constexpr std::size_t kMostBlanks = 1 << 20;
constexpr std::size_t kPaddedField = 64;   // the width that glibc reads in printf's %I64d
constexpr std::size_t kLongestCount = 20;  // in digits

// The spaces are counted, since a quotation of them would be cut short before the last word.
std::string describe(const PaddedLine& line) {
  const std::string start = line.before.empty() ? "" : quote_line(line.before) + ", ";
  return start + std::to_string(line.spaces) + " spaces, " + quote_line(line.last_word);
}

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

std::optional<PaddedLine> as_padded(const OutputLine& line) {
  const std::string_view text = line.text;
  if (line.kind != Kind::Whole || text.size() < kPaddedField) return std::nullopt;
  const std::size_t last_space = text.rfind(' ');
  if (last_space == std::string_view::npos) return std::nullopt;

  std::size_t first_space = last_space;
  while (first_space > 0 && text[first_space - 1] == ' ') --first_space;
  const std::size_t spaces = last_space - first_space + 1;
  if (spaces < kPaddedField - kLongestCount) return std::nullopt;
  return PaddedLine{text.substr(0, first_space), spaces, text.substr(last_space + 1)};
}

std::string describe(const OutputLine& line) {
  if (line.kind == Kind::End) return "the end of the output";
  if (line.kind == Kind::EndlessBlanks) {
    return "over " + std::to_string(kMostBlanks) + " spaces or line ends in a row";
  }
  const std::optional<PaddedLine> padded = as_padded(line);
  const std::string text = padded ? describe(*padded) : quote_line(line.text);
  return (line.follows_blank_line ? "a blank line, then " : "") + text;
}

}  // namespace hanoi
