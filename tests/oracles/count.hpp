// The oracles share no code and no types with src.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>

namespace oracle {

// Empty once it has passed 64 bits.
using Count = std::optional<std::uint64_t>;

inline Count sum(std::initializer_list<Count> terms) {
  std::uint64_t total = 0;
  for (const Count& term : terms) {
    if (!term || total + *term < total) return std::nullopt;
    total += *term;
  }
  return total;
}

}  // namespace oracle
