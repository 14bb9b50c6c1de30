// Every move of a game or a route, described in O(n) space.
//
// Both problems are made of the same parts, called legs. A leg carries one disk, or the tower of
// disks 1..k, from one peg to another. A tower's leg splits into smaller legs, in which disk k
// moves once or twice. In UVa 10795 it always moves once, and in SHOI2008 the order of moves
// decides.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "solver/routes.hpp"
#include "solver/trips.hpp"

namespace hanoi {

using DiskSet = std::uint64_t;  // bit d-1 stands for disk d

constexpr DiskSet only_disk(int disk) { return DiskSet{1} << (disk - 1); }
constexpr DiskSet tower(int size) { return only_disk(size) | (only_disk(size) - 1); }

// A peg is a set of disks: their order follows from their sizes, and a tower is carried in O(1).
struct Board {
  std::array<DiskSet, 3> pegs;

  DiskSet on(Peg peg) const { return pegs[index_of(peg)]; }
  void carry(DiskSet disks, Move move) {
    pegs[index_of(move.from)] &= ~disks;
    pegs[index_of(move.to)] |= disks;
  }
};

struct Leg {
  int disk;
  Move move;
  bool with_smaller;  // whether disks 1..disk-1 come along
};

inline Leg disk_leg(int disk, Move move) { return {disk, move, false}; }
inline Leg tower_leg(int size, Move move) { return {size, move, size > 1}; }

struct Plan {
  int disks;
  Board start;
  std::vector<Leg> legs;
  // How SHOI2008's towers travel. Without it they travel as in the classic puzzle.
  std::optional<TripTable> trips;

  Count length_of(const Leg& leg) const {
    if (!leg.with_smaller) return 1;
    return trips ? trips->of(leg.disk, leg.move.from).steps : tower_moves(leg.disk);
  }
  Count length() const;

  // The three or five legs that a tower's leg is made of.
  std::vector<Leg> parts_of(const Leg& leg) const;
};

// A SHOI2008 game whose count fits 64 bits. It has one leg: the whole tower, from A to its end peg.
Plan plan_game(const Priority& priority, int disks);

// The UVa 10795 route that the method takes.
Plan plan_route(const Task& task, Method method);

}  // namespace hanoi
