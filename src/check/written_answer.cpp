// Each skip_ function takes something off the front of the text, and says whether it was there.
// If it was not, the text stays as it is.
#include "check/written_answer.hpp"

#include <algorithm>
#include <cctype>

namespace hanoi {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kSpaces = " \t";

// Any number of these bytes, in any order.
bool skip_run(std::string_view& text, std::string_view bytes) {
  const std::size_t length = std::min(text.find_first_not_of(bytes), text.size());
  text.remove_prefix(length);
  return length > 0;
}

// `word` is in lower case, and the text may have it in either case.
bool skip_word(std::string_view& text, std::string_view word) {
  const std::string_view start = text.substr(0, word.size());
  const auto same = [](unsigned char found, char wanted) { return std::tolower(found) == wanted; };
  if (!std::equal(start.begin(), start.end(), word.begin(), word.end(), same)) return false;
  text.remove_prefix(word.size());
  return true;
}

// Such as "Case 1:", "case #1 :", "Case:", or "Case 1" with a space after it.
bool skip_label(std::string_view& text) {
  std::string_view rest = text;
  skip_run(rest, kSpaces);
  if (!skip_word(rest, "case")) return false;
  skip_run(rest, " \t#");
  const bool numbered = skip_run(rest, kDigits);
  const bool spaced = skip_run(rest, kSpaces);
  if (!skip_word(rest, ":") && !(numbered && spaced)) return false;
  text = rest;
  return true;
}

// Such as "3", "-1", "3.0" or "1.37261e+14".
bool skip_number(std::string_view& text) {
  std::string_view rest = text;
  skip_word(rest, "-");
  if (!skip_run(rest, kDigits)) return false;
  if (skip_word(rest, ".") && !skip_run(rest, kDigits)) return false;
  if (skip_word(rest, "e")) {
    skip_run(rest, "+-");
    if (!skip_run(rest, kDigits)) return false;
  }
  text = rest;
  return true;
}

// "move" or "step", singular or plural.
bool skip_unit(std::string_view& text) {
  if (!skip_word(text, "move") && !skip_word(text, "step")) return false;
  skip_word(text, "s");
  return true;
}

}  // namespace

std::optional<WrittenAnswer> parse_written_answer(std::string_view line) {
  std::string_view rest = line;
  const bool has_label = skip_label(rest);
  skip_run(rest, kSpaces);

  const std::string_view from_number = rest;
  if (!skip_number(rest)) return std::nullopt;
  const std::string_view number = from_number.substr(0, from_number.size() - rest.size());

  skip_run(rest, kSpaces);
  skip_unit(rest);
  if (!rest.empty()) return std::nullopt;
  return WrittenAnswer{has_label, number};
}

}  // namespace hanoi
