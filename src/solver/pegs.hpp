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

struct Move {
  Peg from;
  Peg to;
};

// Given two pegs, the one that is left: A and B give C. Given one peg twice, that same peg.
// Looking it up is faster than working it out.
inline Peg third_peg(Peg one, Peg other) {
  static constexpr Peg kThird[3][3] = {
      {Peg::A, Peg::C, Peg::B},  // A with A, B, C
      {Peg::C, Peg::B, Peg::A},  // B with A, B, C
      {Peg::B, Peg::A, Peg::C},  // C with A, B, C
  };
  return kThird[index_of(one)][index_of(other)];
}

}  // namespace hanoi
