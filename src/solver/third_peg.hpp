#pragma once

#include "pegs.hpp"

namespace hanoi {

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
