// The six moves, and the names of pegs and moves, such as "A" and "AB".
#pragma once

#include <array>
#include <string>

#include "move.hpp"
#include "pegs.hpp"

namespace hanoi {

// In the order of their names.
constexpr std::array<Move, 6> kMoves{{
    {Peg::A, Peg::B},
    {Peg::A, Peg::C},
    {Peg::B, Peg::A},
    {Peg::B, Peg::C},
    {Peg::C, Peg::A},
    {Peg::C, Peg::B},
}};

inline bool operator==(Move a, Move b) { return a.from == b.from && a.to == b.to; }

inline char name_of(Peg peg) { return "ABC"[index_of(peg)]; }
inline std::string name_of(Move move) { return {name_of(move.from), name_of(move.to)}; }

}  // namespace hanoi
