// Kinds of UVa 10795 case that random pairs rarely or never are.
#pragma once

#include <array>
#include <string_view>

#include "solver/priority.hpp"
#include "solver/routes.hpp"
#include "suite/random.hpp"

namespace hanoi::suite {

// Makes a case of that many disks. Where the largest disk moves, it makes the given move.
using Maker = Task (*)(Random& random, int disks, Move move);

struct Shape {
  std::string_view name;
  Maker make;  // for 3 disks or more
};

extern const std::array<Shape, 11> kShapes;

// These take any number of disks.
Task scattered(Random& random, int disks, Move move);
Task equal_positions(Random& random, int disks, Move move);
Task whole_tower(Random& random, int disks, Move move);

// The same case under larger disks that are already in place.
Task on_settled_disks(Random& random, Task task, int disks);

}  // namespace hanoi::suite
