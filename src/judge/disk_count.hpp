// The n that opens a case of either problem. Each problem checks the range for itself.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "judge/number.hpp"
#include "judge/tokens.hpp"
#include "solver/pegs.hpp"

namespace hanoi {

// The error for a token that stands where an n should.
inline InputError bad_disk_count(Token token) {
  return {token.line, "the number of disks (1 to " + std::to_string(kMaxDisks) + ")", token.text};
}

struct DiskCount {
  std::uint64_t value;
  LineNumber line;

  InputError out_of_range() const { return bad_disk_count({std::to_string(value), line}); }
};

// Throws unless the token is a whole number.
inline DiskCount disk_count(Token token) {
  const std::optional<std::uint64_t> value = parse_number(token.text);
  if (!value) throw bad_disk_count(token);
  return {*value, token.line};
}

}  // namespace hanoi
