#pragma once

#include <cstdint>
#include <string>

#include "judge/tokens.hpp"
#include "solver/gather.hpp"

namespace hanoi {

// False unless the text is all digits and fits 64 bits.
inline bool parse_number(const std::string& text, std::uint64_t& value) {
  value = 0;
  for (const char byte : text) {
    const auto digit = static_cast<std::uint64_t>(byte - '0');
    if (digit > 9 || value > UINT64_MAX / 10 || value * 10 > UINT64_MAX - digit) return false;
    value = value * 10 + digit;
  }
  return !text.empty();
}

// The n that opens a case. Its problem checks its range.
struct DiskCount {
  std::uint64_t value;
  LineNumber line;
};

inline std::string wanted_n() {
  return "the number of disks (1 to " + std::to_string(kMaxDisks) + ")";
}

inline DiskCount read_disk_count(Tokens& tokens) {
  const Token& token = tokens.take();
  DiskCount count{0, token.line};
  if (!parse_number(token.text, count.value)) throw Unexpected(token.line, wanted_n(), token.text);
  return count;
}

}  // namespace hanoi
