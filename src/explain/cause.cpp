#include "explain/cause.hpp"

#include <cstdint>
#include <string_view>

namespace hanoi {
namespace {

using std::to_string;

constexpr std::string_view kDigits = "0123456789";
constexpr std::size_t kNowhere = std::string_view::npos;

bool holds(std::string_view text, std::string_view part) { return text.find(part) != kNowhere; }

// The line after its label, such as "Case 3:", so that the label's number is not taken for a count.
std::string_view after_label(std::string_view line) {
  if (holds(line, ":")) return line.substr(line.find(':') + 1);
  if (!holds(line, "Case") && !holds(line, "case") && !holds(line, "CASE")) return line;
  const std::size_t end_of_label = line.find_first_not_of(kDigits, line.find_first_of(kDigits));
  return end_of_label == kNowhere ? "" : line.substr(end_of_label);
}

// The count that a line gives, as written. Nothing unless just one number follows the label.
std::optional<std::string_view> count_in(std::string_view line) {
  // The README's loops print this when a solution fails, and its number is no count.
  if (holds(line, "exit status")) return std::nullopt;

  const std::string_view text = after_label(line);
  const std::size_t first = text.find_first_of(kDigits);
  if (first == kNowhere) return std::nullopt;
  const std::size_t end = text.find_last_of(kDigits) + 1;
  if (text.find_first_not_of(kDigits, first) < end) return std::nullopt;
  const std::size_t start = first > 0 && text[first - 1] == '-' ? first - 1 : first;
  return text.substr(start, end - start);
}

// Whether that is what an unsigned or an int would keep of the right count.
bool is_cut_to_32_bits(std::string_view written, Count right) {
  const auto low_bits = static_cast<std::uint32_t>(right);
  return written == to_string(low_bits) ||
         written == to_string(static_cast<std::int32_t>(low_bits));
}

}  // namespace

std::optional<std::string> cause_of(const OutputLine& got, Counts counts, Method method) {
  if (got.kind == OutputLine::Kind::End) return "the output ends early.\n";
  if (got.kind != OutputLine::Kind::Whole) return std::nullopt;
  const std::optional<std::string_view> written = count_in(got.text);
  if (!written) return std::nullopt;

  if (*written == to_string(counts.by(method))) {
    return "the number is right, and only the text around it differs.\n";
  }
  if (*written == to_string(counts.minimum)) {
    return "that is the true minimum, but the judge is known to accept a longer route.\n"
           "Add --shortest to check for the minimum.\n";
  }
  if (*written == to_string(counts.accepted)) {
    return "that is the accepted count, but --shortest asks for the true minimum.\n";
  }
  if (is_cut_to_32_bits(*written, counts.by(method))) {
    return "that is the right number cut to 32 bits. Count and print in 64 bits.\n";
  }
  return std::nullopt;
}

}  // namespace hanoi
