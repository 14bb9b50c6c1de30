// UVa 10795 solutions go wrong in the output format, on a special shape of case, by keeping state
// from one case to the next, by taking the other route, or once a count outgrows its type.
// Among samples of one size, those that single out a cause come before those that mix many.
#include "judge/uva10795.hpp"

#include <algorithm>
#include <iterator>

#include "solver/names.hpp"
#include "suite/dealer.hpp"
#include "suite/shapes.hpp"
#include "suite/suite.hpp"

namespace hanoi::suite {
namespace {

using std::to_string;

constexpr int kJudgeDisks = 60;
constexpr std::size_t kJudgeCases = 100;
constexpr std::size_t kFewCases = 12;  // each move of the largest disk twice

// Adds the tasks as one sample, or as several if the judge's limit on cases needs that.
void add(Suite& suite, Method method, const std::string& probe, const Tasks& tasks) {
  for (std::size_t first = 0; first < tasks.size(); first += kJudgeCases) {
    Sample sample{0, probe, std::min(kJudgeCases, tasks.size() - first), 0, "", ""};
    for (std::size_t i = 0; i < sample.cases; ++i) {
      const Task& task = tasks[first + i];
      sample.disks = std::max(sample.disks, task.disks);
      sample.input += uva10795::input_lines(task);
      const Counts counts = counts_of(task);
      sample.output += uva10795::answer_line(i + 1, counts.by(method));
      if (counts.above_minimum(method)) ++sample.above_minimum;
    }
    sample.input += "0\n";
    suite.push_back(sample);
  }
}

// The fewest disks that can need more than this many bits, on either route.
Tasks past_bits(Dealer& dealer, int bits) {
  Tasks tasks = dealer.several(whole_tower, bits + 1, 1);
  while (tasks.size() < kFewCases) {
    const Move move = dealer.random().pick(kMoves);
    const Task task = dealer.deal(scattered, bits + 1, move);
    if (counts_of(task).minimum >> bits != 0) tasks.push_back(task);
  }
  return tasks;
}

// Sizes fall and rise again, with an answer of 0 now and then.
Tasks changing_sizes(Dealer& dealer, int most) {
  Tasks tasks;
  for (int disks = most; tasks.size() < kJudgeCases; disks = dealer.random().from_1_to(most)) {
    const Move move = dealer.random().pick(kMoves);
    const Maker make = tasks.size() % 5 == 1 ? equal_positions : scattered;
    tasks.push_back(dealer.deal(make, disks, move));
  }
  return tasks;
}

Tasks each_disk_as_largest_misplaced(Dealer& dealer, Maker make) {
  Tasks tasks;
  for (int disk = 1; disk <= kJudgeDisks; ++disk) {
    const Move move = dealer.random().pick(kMoves);
    const Task task = dealer.deal(make, disk, move);
    tasks.push_back(on_settled_disks(dealer.random(), task, kJudgeDisks));
  }
  return tasks;
}

void add_largest(Suite& suite, Method method, Dealer& dealer) {
  add(suite, method, "each-disk-misplaced", each_disk_as_largest_misplaced(dealer, scattered));
  add(suite, method, "each-tower-misplaced", each_disk_as_largest_misplaced(dealer, whole_tower));
  add(suite, method, "largest-input", dealer.several(scattered, kJudgeDisks, kJudgeCases));
}

// Every shape with each move of the largest disk, and then random cases of changing sizes.
Tasks every_shape(Dealer& dealer, int disks) {
  Tasks tasks;
  for (const Shape& shape : dealer.shapes()) {
    for (const Move move : kMoves) tasks.push_back(dealer.deal(shape.make, disks, move));
  }
  const Tasks rest = changing_sizes(dealer, disks);
  std::copy_n(rest.begin(), kJudgeCases - tasks.size(), std::back_inserter(tasks));
  return tasks;
}

}  // namespace

Suite uva10795_chosen(Seed seed, Method method, Disputed disputed) {
  Dealer dealer(seed, disputed);
  Suite suite;

  add(suite, method, "one-move", dealer.several(scattered, 1, 1));
  add(suite, method, "equal-positions", dealer.several(equal_positions, 1, 1));
  add(suite, method, "two-cases", dealer.several(scattered, 1, 2));
  add(suite, method, "100-cases", dealer.several(scattered, 1, kJudgeCases));
  // A float, an int, an unsigned, a shift of an unsigned, and a double.
  for (const int bits : {24, 31, 32, 33, 53}) {
    add(suite, method, "past-" + to_string(bits) + "-bits", past_bits(dealer, bits));
  }
  for (const int disks : {3, 4, 7, 16, 31, 45, kJudgeDisks}) {
    for (const Shape& shape : dealer.shapes()) {
      add(suite, method, std::string(shape.name), dealer.several(shape.make, disks, kFewCases));
    }
  }
  for (const int disks : {1, 2, 3}) add(suite, method, "every-pair", every_pair(disks, disputed));
  for (const int most : {2, 6, kJudgeDisks}) {
    add(suite, method, "changing-sizes", changing_sizes(dealer, most));
  }
  add_largest(suite, method, dealer);
  for (int disks = 4; disks < kJudgeDisks; ++disks) {
    add(suite, method, "random", dealer.several(scattered, disks, kFewCases));
  }
  while (suite.size() < kSuiteSize) {
    const int disks = 3 + dealer.random().from_1_to(kJudgeDisks - 3);
    add(suite, method, "random", dealer.several(scattered, disks, kJudgeCases));
  }
  return suite;
}

Suite uva10795_all(Method method, Disputed disputed) {
  Suite suite;
  for (const int disks : {1, 2, 3, 4}) {
    add(suite, method, "every-pair", every_pair(disks, disputed));
  }
  return suite;
}

// The sizes give a part of the score to a search, to playing the moves, and to each narrow type.
Suite uva10795_upload(Seed seed, Method method, Disputed disputed) {
  Dealer dealer(seed, disputed);
  Suite suite;
  for (const int disks : {1, 2}) add(suite, method, "every-pair", every_pair(disks, disputed));
  for (const int disks : {3, 4, 6, 8, 12, 18, 25, 31, 32, 33, 34, 45, 54, 59, kJudgeDisks}) {
    add(suite, method, "every-shape", every_shape(dealer, disks));
  }
  add_largest(suite, method, dealer);
  return suite;
}

// Half of the cases are plain random ones. Below three disks, few shapes exist.
std::string uva10795_single(Seed seed, Disputed disputed) {
  Dealer dealer(seed, disputed);
  const int disks = disks_for(seed, kJudgeDisks);
  const Move move = dealer.random().pick(kMoves);
  Task task{};
  if (dealer.random().from_1_to(2) == 1) {
    task = dealer.deal(scattered, disks, move);
  } else if (disks < 3) {
    task = dealer.random().pick(every_pair(disks, disputed));
  } else {
    const Shape shape = dealer.random().pick(dealer.shapes());
    task = dealer.deal(shape.make, disks, move);
  }
  return uva10795::input_lines(task) + "0\n";
}

}  // namespace hanoi::suite
