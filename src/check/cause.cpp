// The rules look at a line's bytes, then at its layout, and then at its number. The first rule
// that fits gives the cause, with one exception: a number may be both the other route's count and
// a rounded one, and then the two causes are joined.
#include "check/cause.hpp"

#include <cctype>
#include <cmath>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>

#include "check/written_answer.hpp"
#include "judge/number.hpp"

namespace hanoi {
namespace {

using std::to_string;
using Kind = OutputLine::Kind;

bool starts_with(std::string_view text, std::string_view start) {
  return text.substr(0, start.size()) == start;
}

// UTF-16 opens with a mark of two bytes. Without the mark, it shows as a NUL after each letter.
bool looks_like_utf16(std::string_view text) {
  if (starts_with(text, "\xFF\xFE") || starts_with(text, "\xFE\xFF")) return true;
  return text.size() >= 4 && text[0] != 0 && text[1] == 0 && text[2] != 0 && text[3] == 0;
}

Cause cause_in_bytes(std::string_view text) {
  if (looks_like_utf16(text)) {
    return "the line looks like UTF-16, as PowerShell 5.1's > saves it.\n"
           "Save it as ASCII, or pipe the solution straight into hanoi.\n";
  }
  if (starts_with(text, "\xEF\xBB\xBF")) {
    return "the line starts with a byte-order mark, which a screen does not show.\n"
           "Luogu and Hydro reject it too. If your solution does not print it, a shell or\n"
           "an editor may have added it.\n";
  }
  if (text.find('\0') != std::string_view::npos) {
    return "the line holds a NUL byte, which a screen does not show.\n"
           "In C or C++, the solution may be printing the '\\0' that ends a string.\n";
  }
  return std::nullopt;
}

// What stands before the count: such as "Case 1: " for UVa 10795, and nothing for SHOI2008.
std::string label_of(const Answer& answer) {
  const std::size_t last_space = answer.line.rfind(' ');
  return last_space == std::string::npos ? "" : answer.line.substr(0, last_space + 1);
}

// Whether the text is the expected line, and then something that is not more of its number.
bool goes_on_after(std::string_view text, std::string_view expected) {
  if (text.size() <= expected.size() || !starts_with(text, expected)) return false;
  return std::isdigit(static_cast<unsigned char>(text[expected.size()])) == 0;
}

// A label that stands alone has lost its last space, like any line that ends in a blank.
bool has_right_label(const std::string& text, const std::string& label) {
  return !label.empty() && starts_with(text + ' ', label);
}

// For a line that does not have an answer's shape.
std::string cause_of_other_text(const OutputLine& got, const Answer& answer) {
  const std::string label = label_of(answer);
  const std::string format = label.empty() ? "the count alone" : '"' + label + "\" and the count";
  const std::string wanted = "The judge wants " + format + ", on a line of its own.\n";
  if (goes_on_after(got.text, answer.without_newline())) {
    return "the line starts as expected, but more text follows.\n" + wanted;
  }
  // The rest of a line that is too long was not read, so nothing can be said of it.
  if (got.kind == Kind::Whole && has_right_label(got.text, label)) {
    return "the label is right, but the rest of the line is not a plain whole number.\n"
           "The judge wants the count there, in digits only.\n";
  }
  return "this is not an answer line.\n" + wanted +
         "If this is a prompt or a debug line, it belongs on stderr.\n";
}

std::string cause_of_no_label(const std::string& label) {
  return "the line has no label, and the judge wants \"" + label + "\" before the count.\n" +
         "Possible reasons include:\n"
         "  the solution does not print the label;\n"
         "  this is a debug line, which belongs on stderr;\n"
         "  in C++, printf and cout are mixed after sync_with_stdio(false), which can\n"
         "  put the count before its label.\n";
}

// Whether that is what an unsigned or an int would keep of the right count.
bool is_cut_to_32_bits(std::string_view written, Count right) {
  const auto low_bits = static_cast<std::uint32_t>(right);
  return written == to_string(low_bits) ||
         written == to_string(static_cast<std::int32_t>(low_bits));
}

// A double keeps 53 binary digits. So above 2^53 it holds only every second whole number, above
// 2^54 only every fourth, and so on. This is the gap between the doubles around that count.
Count gap_between_doubles(Count count) {
  Count gap = 1;
  for (Count lost = count >> std::numeric_limits<double>::digits; lost > 0; lost /= 2) gap *= 2;
  return gap;
}

// Whether a solution that counts in doubles could have written that in place of the right count.
// What it writes need not be a double itself, since its last step may be an exact + 1.
bool may_be_rounded(std::string_view written, Count right) {
  constexpr Count kLastExact = Count{1} << std::numeric_limits<double>::digits;
  constexpr Count kMostGaps = 4;  // a sum can round more than once
  if (right <= kLastExact) return false;

  // It is read as a double, since 2^64 - 1 rounds up to a number that no Count holds.
  // std::stod would throw above about 10^308. It cannot here, but only because a line has at most
  // 200 bytes (kLongestLine in output.cpp), and a number with an exponent never gets this far.
  const double error = std::stod(std::string(written)) - static_cast<double>(right);
  return std::abs(error) <= static_cast<double>(kMostGaps * gap_between_doubles(right));
}

// For a wrong value that is the count of the route that was not asked for.
Cause cause_of_other_route(std::optional<Count> value, Counts counts) {
  if (value == counts.minimum) {
    return "that number equals the true minimum, which may be chance.\n"
           "If your solution is meant to find the minimum, check it with --shortest.\n"
           "The judge is known to accept the longer route.\n";
  }
  if (value == counts.accepted) {
    return "that number equals the accepted count, which may be chance.\n"
           "If your solution is meant to move the largest misplaced disk only once,\n"
           "check it without --shortest.\n";
  }
  return std::nullopt;
}

Cause cause_in_number(const WrittenAnswer& written, Counts counts, Method method) {
  const std::string use_integers =
      "Count in integers of at least 64 bits. In place of pow, multiply in a loop or\n"
      "use a shift: 2^k is 1LL << k in C++, 1L << k in Java, and 1 << k in Python.\n"
      "In Python, / gives floating point too, so divide with //.\n";
  const Count right = counts.by(method);
  const std::optional<Count> value = parse_number(written.number);  // "07" is 7 too

  if (value == right) {
    return "the number of moves is right, and only its spelling or the text around\n"
           "it differs.\n";
  }
  if (written.is_floating_point()) {
    const std::string fact = "the number is written in floating point.\n";
    if (written.has_label) return fact + use_integers;
    return fact + "It may be a debug line, such as a timing, which belongs on stderr.\n" +
           "If it is meant as the answer, the solution may be counting in floating point.\n" +
           use_integers;
  }
  Cause other_route = cause_of_other_route(value, counts);
  if (may_be_rounded(written.number, right)) {
    const std::string guess =
        "the right number, rounded by floating point.\n"
        "Above 2^53, a double cannot hold every whole number.\n" +
        use_integers +
        "If your solution uses no floating point, look for another bug, such as an array\n"
        "that is too short.\n";
    // The two routes may differ by so little that both causes fit.
    return other_route ? *other_route + "Your count may also be " + guess : "that may be " + guess;
  }
  if (other_route) return other_route;
  if (is_cut_to_32_bits(written.number, right)) {
    return "that equals the right number cut to 32 bits, so an int may be to blame.\n"
           "Count and print in 64 bits. Write any shift as 1LL << k in C++, or 1L << k in\n"
           "Java. There 1 << k is an int, even if a 64-bit variable stores it.\n"
           "In C++, count in long long: on Windows, a long has only 32 bits.\n";
  }
  return std::nullopt;
}

std::string cause_of_early_end(CaseNumber number) {
  if (number > 1) return "the output ends early.\n";
  return "the output ends early, before its first answer.\n"
         "Possible reasons include:\n"
         "  in C or C++, a freopen is left in, so the solution uses a file;\n"
         "  a writer, such as Java's PrintWriter, is never flushed.\n";
}

}  // namespace

Cause cause_of_wrong_line(const OutputLine& got, CaseNumber number, const Answer& answer,
                          Method method) {
  if (got.kind == Kind::End) return cause_of_early_end(number);
  if (got.kind == Kind::EndlessBlanks) return std::nullopt;
  if (Cause cause = cause_in_bytes(got.text)) return cause;
  if (got.follows_blank_line) {
    return "a blank line comes first, and the judge's format has no blank lines.\n";
  }

  const std::optional<WrittenAnswer> written = parse_written_answer(got.text);
  if (!written || got.kind == Kind::TooLong) return cause_of_other_text(got, answer);
  if (is_padded(got)) {
    return "the line is padded with spaces.\n"
           "If you print with %I64d in C or C++, write %lld: Linux reads that 64 as a width.\n";
  }
  const std::string label = label_of(answer);
  if (!label.empty() && !written->has_label) return cause_of_no_label(label);
  return cause_in_number(*written, answer.counts, method);
}

Cause cause_of_extra_line(const OutputLine& got, Problem problem) {
  if (got.kind == Kind::EndlessBlanks) return std::nullopt;
  if (Cause cause = cause_in_bytes(got.text)) return cause;

  std::string cause = "the output goes on when no case is left.\nPossible reasons include:\n";
  if (problem == Problem::Uva10795)
    cause += "  a closing 0, if there is one, is answered as a case;\n";
  cause += "  in C++, a loop tests eof(), which turns true too late, so it runs once more;\n";
  cause += "  in C or C++, while (scanf(...)) never ends, since scanf gives -1 at the end;\n";
  return cause + "  this is debug output, which belongs on stderr.\n";
}

}  // namespace hanoi
