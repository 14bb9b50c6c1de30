#pragma once

#include <array>
#include <cstdint>

namespace hanoi {

using Count = std::uint64_t;  // a number of moves

// With more disks, even the classic puzzle's 2^n - 1 moves would not fit a Count.
constexpr int kMaxDisks = 64;

enum class Peg : std::uint8_t { A, B, C };
constexpr std::array<Peg, 3> kPegs{{Peg::A, Peg::B, Peg::C}};

constexpr unsigned index_of(Peg peg) { return static_cast<unsigned>(peg); }

}  // namespace hanoi
