#pragma once

#include <cstddef>
#include <cstdint>

namespace hanoi {

using Count = std::uint64_t;  // a number of moves

constexpr Count kMaxCount = ~Count{0};
constexpr int kMaxDisks = 64;  // disk 1 is the smallest

enum class Peg : std::uint8_t { A, B, C };

constexpr std::size_t index_of(Peg peg) { return static_cast<std::size_t>(peg); }

}  // namespace hanoi
