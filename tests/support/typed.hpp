// The oracles' cases as the product's types.
#pragma once

#include "oracles/shoi2008.hpp"
#include "oracles/uva10795.hpp"
#include "solver/priority.hpp"
#include "solver/routes.hpp"

namespace harness {

inline hanoi::Priority priority_of(const oracle::Order& order) {
  hanoi::MoveOrder moves{};
  for (std::size_t i = 0; i < moves.size(); ++i) {
    moves[i] = {static_cast<hanoi::Peg>(order[i][0] - 'A'),
                static_cast<hanoi::Peg>(order[i][1] - 'A')};
  }
  return hanoi::Priority(moves);
}

inline hanoi::Task task_of(const oracle::Pair& pair) {
  hanoi::Task task{};
  for (std::size_t i = 0; i < pair.start.size(); ++i) {
    ++task.disks;
    task.start.put(task.disks, static_cast<hanoi::Peg>(pair.start[i] - '1'));
    task.goal.put(task.disks, static_cast<hanoi::Peg>(pair.goal[i] - '1'));
  }
  return task;
}

}  // namespace harness
