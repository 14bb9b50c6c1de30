#pragma once

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <string>

namespace hanoi {

using LineNumber = std::uint64_t;

// Text that is not a judge's input.
struct InputError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

inline std::string at_line(LineNumber line) { return "line " + std::to_string(line) + ": "; }

inline bool is_printable(char byte) { return byte >= ' ' && byte <= '~'; }

// A user's text, quoted and cut short, with no byte that a terminal could act on.
inline std::string echo(const std::string& text, std::size_t limit = 20) {
  const char* const hex = "0123456789ABCDEF";
  std::string shown = "\"";
  for (const char byte : text.substr(0, limit)) {
    const auto code = static_cast<unsigned char>(byte);
    if (is_printable(byte)) {
      shown += byte;
    } else {
      shown += {'\\', 'x', hex[code / 16], hex[code % 16]};
    }
  }
  return shown + (text.size() > limit ? "...\"" : "\"");
}

// An empty text stands for the end of input.
[[noreturn]] inline void reject(LineNumber line, const std::string& wanted,
                                const std::string& text) {
  const bool plain = std::all_of(text.begin(), text.end(), is_printable);
  throw InputError(at_line(line) + "expected " + wanted + ", found " +
                   (text.empty() ? "the end of input" : echo(text)) +
                   (plain ? "" : " (input must be UTF-8, with ASCII digits and letters)"));
}

}  // namespace hanoi
