// Every move of a game or a route, described in O(n) space.
//
// Both problems are made of the same parts. A leg carries one disk, or the tower of disks 1..k,
// from one peg to another. A tower's leg splits into smaller legs, in which disk k moves once or
// twice. UVa's towers always go the first way; in SHOI2008 the order decides.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "solver/priority.hpp"
#include "solver/routes.hpp"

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

// How a tower of some size travels from some peg.
struct Trip {
  bool twice;  // whether its largest disk goes by the third peg
  Count length;
};

class Trips {
 public:
  Trip& of(int size, Peg from) { return trips_[static_cast<std::size_t>(size)][index_of(from)]; }
  const Trip& of(int size, Peg from) const {
    return trips_[static_cast<std::size_t>(size)][index_of(from)];
  }

 private:
  std::array<std::array<Trip, 3>, kMaxDisks + 1> trips_{};
};

struct Plan {
  int disks;
  Board start;
  std::vector<Leg> legs;
  Trips trips;

  Count length_of(const Leg& leg) const {
    return leg.with_smaller ? trips.of(leg.disk, leg.move.from).length : 1;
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
