#include "judge/quote.hpp"

#include <locale>
#include <optional>

namespace hanoi {
namespace {

struct Style {
  std::size_t longest;  // how many bytes are shown, rounded up to a whole character
  std::string_view nul_hint;
};

// Nobody types a NUL into an input, but a program can easily print one.
constexpr Style kToken{24, " (a NUL byte: was the file saved as UTF-16?)"};
constexpr Style kLine{60, " (a NUL byte)"};

struct Character {
  std::string_view bytes;
  std::optional<char32_t> code;  // none for a byte that is not UTF-8
};

Character first_of(std::string_view text) {
  using Utf8 = std::codecvt<char32_t, char, std::mbstate_t>;
  std::mbstate_t state{};
  const char* read = nullptr;
  char32_t code = 0;
  char32_t* written = nullptr;
  std::use_facet<Utf8>(std::locale::classic())
      .in(state, text.data(), text.data() + text.size(), read, &code, &code + 1, written);
  if (written == &code) return {text.substr(0, 1), std::nullopt};
  return {text.substr(0, static_cast<std::size_t>(read - text.data())), code};
}

bool is_inert(char32_t code) {
  const auto in = [code](char32_t low, char32_t high) { return low <= code && code <= high; };
  const bool controls = in(0, 0x1F) || in(0x7F, 0x9F) || in(0x2028, 0x2029);
  const bool reorders = code == 0x61C || in(0x200E, 0x200F) || in(0x202A, 0x202E);
  const bool unseen = code == 0x200B || in(0x2060, 0x206F) || in(0xD800, 0xDFFF) || code == 0xFEFF;
  return !controls && !reorders && !unseen;
}

std::string shown(const Character& character) {
  if (character.code && is_inert(*character.code)) return std::string(character.bytes);
  constexpr std::string_view kHex = "0123456789ABCDEF";
  std::string text;
  for (const char byte : character.bytes) {
    const auto value = static_cast<unsigned char>(byte);
    text += {'\\', 'x', kHex[value / 16], kHex[value % 16]};
  }
  return text;
}

std::string_view hint_for(const Character& character, const Style& style) {
  if (!character.code) return " (text must be UTF-8)";
  if (*character.code == 0) return style.nul_hint;
  if (*character.code == 0xFEFF) return " (a byte-order mark)";
  return *character.code > 0x7F ? " (digits and letters must be ASCII)" : "";
}

std::string quote_start(std::string_view text, const Style& style) {
  std::string start;
  std::string_view hint;
  while (!text.empty() && start.size() < style.longest) {
    const Character character = first_of(text);
    if (hint.empty() || !character.code) hint = hint_for(character, style);
    start += shown(character);
    text.remove_prefix(character.bytes.size());
  }
  return '"' + start + (text.empty() ? "" : "...") + '"' + std::string(hint);
}

}  // namespace

std::string quote(std::string_view text) {
  std::string result = "\"";
  while (!text.empty()) {
    const Character character = first_of(text);
    result += shown(character);
    text.remove_prefix(character.bytes.size());
  }
  return result + '"';
}

std::string quote_token(std::string_view text) { return quote_start(text, kToken); }
std::string quote_line(std::string_view text) { return quote_start(text, kLine); }

}  // namespace hanoi
