#include "suite/dealer.hpp"

#include <algorithm>

#include "solver/names.hpp"
#include "solver/routes.hpp"

namespace hanoi::suite {
namespace {

bool is_left_out(const Task& task, Disputed disputed) {
  return disputed == Disputed::LeaveOut && counts_of(task).disputed();
}

// Each of the tasks with one larger disk added, in all nine ways.
Tasks with_one_more_disk(const Tasks& tasks) {
  Tasks larger;
  for (const Peg from : kPegs) {
    for (const Peg to : kPegs) {
      for (Task task : tasks) {
        ++task.disks;
        task.start.put(task.disks, from);
        task.goal.put(task.disks, to);
        larger.push_back(task);
      }
    }
  }
  return larger;
}

}  // namespace

Tasks every_pair(int disks, Disputed disputed) {
  Tasks tasks{Task{}};
  for (int disk = 1; disk <= disks; ++disk) tasks = with_one_more_disk(tasks);
  const auto unwanted = [disputed](const Task& task) { return is_left_out(task, disputed); };
  tasks.erase(std::remove_if(tasks.begin(), tasks.end(), unwanted), tasks.end());
  return tasks;
}

std::vector<Shape> Dealer::shapes() const {
  std::vector<Shape> shapes;
  for (const Shape& shape : kShapes) {
    if (disputed_ == Disputed::Keep || !shape.always_disputed) shapes.push_back(shape);
  }
  return shapes;
}

Task Dealer::deal(Maker make, int disks, Move move) {
  Task task = make(random_, disks, move);
  while (is_left_out(task, disputed_)) task = make(random_, disks, move);
  return task;
}

Tasks Dealer::several(Maker make, int disks, std::size_t count) {
  Tasks tasks;
  while (tasks.size() < count) {
    tasks.push_back(deal(make, disks, kMoves[tasks.size() % kMoves.size()]));
  }
  return tasks;
}

}  // namespace hanoi::suite
