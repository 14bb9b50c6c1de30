// Kinds of UVa 10795 case that random pairs of positions rarely or never are.
#pragma once

#include <array>
#include <string_view>

#include "solver/uva10795.hpp"
#include "suite/random.hpp"

namespace hanoi::suite {

// Makes a case of that many disks. If any disk has to move, the largest such makes the given move.
using Maker = Task (*)(Random& random, int disks, Move move);

// Each smaller disk starts and ends on a random peg.
Task scattered(Random& random, int disks, Move move);
// Nothing has to move.
Task equal_positions(Random& random, int disks, Move move);
// The classic puzzle.
Task whole_tower(Random& random, int disks, Move move);

// The same case, with larger disks added that are already in place, up to that many disks.
Task on_settled_disks(Random& random, Task task, int disks);

struct Shape {
  std::string_view name;
  Maker make;                    // needs 3 disks or more
  bool always_disputed = false;  // whether "twice" is shorter in every case of this shape
};

extern const std::array<Shape, 11> kShapes;

}  // namespace hanoi::suite
