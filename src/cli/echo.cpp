#include "cli/echo.hpp"

#include <algorithm>
#include <string_view>

namespace hanoi::cli {
namespace {

constexpr std::size_t kLongestEcho = 24;

bool is_printable(char byte) { return byte >= ' ' && byte <= '~'; }

std::string quote(const std::string& text) {
  constexpr std::string_view kHex = "0123456789ABCDEF";
  std::string shown = "\"";
  for (const char byte : text) {
    if (is_printable(byte)) {
      shown += byte;
    } else {
      const auto code = static_cast<unsigned char>(byte);
      shown += {'\\', 'x', kHex[code / 16], kHex[code % 16]};
    }
  }
  return shown + '"';
}

}  // namespace

std::string echo(const std::string& text) {
  return quote(text.size() > kLongestEcho ? text.substr(0, kLongestEcho) + "..." : text);
}

std::string echo_path(const std::string& path) { return quote(path); }

std::string describe(const Unexpected& error) {
  const std::string& found = error.found;
  std::string message = error.what();
  message += ", found " + (found.empty() ? "the end of input" : echo(found));
  if (!std::all_of(found.begin(), found.end(), is_printable)) {
    message += " (input must be UTF-8, with ASCII digits and letters)";
  }
  return message;
}

}  // namespace hanoi::cli
