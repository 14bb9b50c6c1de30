#include "suite/shapes.hpp"

#include "solver/routes.hpp"
#include "solver/third_peg.hpp"

namespace hanoi::suite {
namespace {

void stack(Position& position, int size, Peg peg) {
  for (int disk = 1; disk <= size; ++disk) position.put(disk, peg);
}

// The smaller disks are a tower at the start and at the goal, on the pegs that `smaller` gives.
Task under_towers(Random& random, int disks, Move largest, Move smaller) {
  Task task = scattered(random, disks, largest);
  stack(task.start, disks - 1, smaller.from);
  stack(task.goal, disks - 1, smaller.to);
  return task;
}

Task only_smallest_misplaced(Random& random, int disks, Move move) {
  return on_settled_disks(random, scattered(random, 1, move), disks);
}

Task large_disks_in_place(Random& random, int disks, Move move) {
  const int misplaced = random.from_1_to(disks - 1);
  return on_settled_disks(random, scattered(random, misplaced, move), disks);
}

Task only_largest_misplaced(Random& random, int disks, Move move) {
  Task task = scattered(random, disks, move);
  task.goal = task.start;
  task.goal.put(disks, move.to);
  return task;
}

Task nothing_to_gather(Random& random, int disks, Move move) {
  const Peg spare = third_peg(move.from, move.to);
  return under_towers(random, disks, move, {spare, spare});
}

Task tower_swaps_with_largest(Random& random, int disks, Move move) {
  return under_towers(random, disks, move, {move.to, move.from});
}

Task from_a_tower(Random& random, int disks, Move move) {
  Task task = scattered(random, disks, move);
  stack(task.start, disks, move.from);
  return task;
}

Task to_a_tower(Random& random, int disks, Move move) {
  Task task = scattered(random, disks, move);
  stack(task.goal, disks, move.to);
  return task;
}

Task twice_is_shorter(Random& random, int disks, Move move) {
  Task task{};
  do {
    task = scattered(random, disks, move);
  } while (!counts_of(task).disputed());
  return task;
}

// With the second disk making the largest one's move backwards and the next ones on the spare peg,
// both routes cost the same down to the smallest two disks, which decide.
Task routes_nearly_tie(Random& random, int disks, Move move) {
  Task task = scattered(random, disks, move);
  task.start.put(disks - 1, move.to);
  task.goal.put(disks - 1, move.from);
  for (int disk = 3; disk < disks - 1; ++disk) {
    task.start.put(disk, third_peg(move.from, move.to));
    task.goal.put(disk, third_peg(move.from, move.to));
  }
  return task;
}

}  // namespace

Task scattered(Random& random, int disks, Move move) {
  Task task{disks, {}, {}};
  for (int disk = 1; disk < disks; ++disk) {
    task.start.put(disk, random.pick(kPegs));
    task.goal.put(disk, random.pick(kPegs));
  }
  task.start.put(disks, move.from);
  task.goal.put(disks, move.to);
  return task;
}

Task on_settled_disks(Random& random, Task task, int disks) {
  while (task.disks < disks) {
    const Peg peg = random.pick(kPegs);
    ++task.disks;
    task.start.put(task.disks, peg);
    task.goal.put(task.disks, peg);
  }
  return task;
}

Task equal_positions(Random& random, int disks, Move /*move*/) {
  return on_settled_disks(random, Task{}, disks);
}

Task whole_tower(Random& random, int disks, Move move) {
  return under_towers(random, disks, move, move);
}

const std::array<Shape, 11> kShapes{{
    {"equal-positions", equal_positions},
    {"whole-tower", whole_tower},
    {"only-smallest-misplaced", only_smallest_misplaced},
    {"large-disks-in-place", large_disks_in_place},
    {"nothing-to-gather", nothing_to_gather},
    {"only-largest-misplaced", only_largest_misplaced},
    {"from-a-tower", from_a_tower},
    {"to-a-tower", to_a_tower},
    {"twice-is-shorter", twice_is_shorter, true},
    {"tower-swaps-with-largest", tower_swaps_with_largest, true},
    {"routes-nearly-tie", routes_nearly_tie},
}};

}  // namespace hanoi::suite
