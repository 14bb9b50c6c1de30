/* Moves, and the board that they are played on. A peg is a set of disks: their order follows from
 * their sizes, and a whole tower can be carried in O(1).
 */
#pragma once

#include <array>
#include <string>

#include "solver/pegs.hpp"

namespace hanoi {

struct Move {
  Peg from;
  Peg to;
};

inline bool operator==(Move a, Move b) { return a.from == b.from && a.to == b.to; }

inline char name_of(Peg peg) { return "ABC"[index_of(peg)]; }
inline std::string name_of(Move move) { return {name_of(move.from), name_of(move.to)}; }

using DiskSet = std::uint64_t;  // bit d-1 stands for disk d

// Disks 1..size, for 1 <= size <= kMaxDisks.
constexpr DiskSet tower(int size) { return ~DiskSet{0} >> (kMaxDisks - size); }

struct Board {
  std::array<DiskSet, 3> pegs;

  DiskSet on(Peg peg) const { return pegs[index_of(peg)]; }
  void carry(DiskSet disks, Move move) {
    pegs[index_of(move.from)] &= ~disks;
    pegs[index_of(move.to)] |= disks;
  }
};

}  // namespace hanoi
