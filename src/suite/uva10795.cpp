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

constexpr int kUvaDisks = 60;  // the judge's largest n
constexpr std::size_t kJudgeCases = 100;
constexpr std::size_t kFewCases = 12;  // each move of the largest disk twice

// The cases of one file, and what they are there to catch.
struct Group {
  std::string probe;
  Tasks tasks;
};

using Groups = std::vector<Group>;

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
  for (int disk = 1; disk <= kUvaDisks; ++disk) {
    const Move move = dealer.random().pick(kMoves);
    const Task task = dealer.deal(make, disk, move);
    tasks.push_back(on_settled_disks(dealer.random(), task, kUvaDisks));
  }
  return tasks;
}

// As many groups as the judge's limit on cases needs.
void add_every_pair(Groups& groups, int disks, Disputed disputed) {
  const Tasks tasks = every_pair(disks, disputed);
  for (std::size_t i = 0; i < tasks.size(); ++i) {
    if (i % kJudgeCases == 0) groups.push_back({"every-pair", {}});
    groups.back().tasks.push_back(tasks[i]);
  }
}

void add_largest(Groups& groups, Dealer& dealer) {
  groups.push_back({"each-disk-misplaced", each_disk_as_largest_misplaced(dealer, scattered)});
  groups.push_back({"each-tower-misplaced", each_disk_as_largest_misplaced(dealer, whole_tower)});
  groups.push_back({"largest-input", dealer.several(scattered, kUvaDisks, kJudgeCases)});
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

Groups chosen_groups(Seed seed, Disputed disputed) {
  Dealer dealer(seed, disputed);
  Groups groups;

  groups.push_back({"one-move", dealer.several(scattered, 1, 1)});
  groups.push_back({"equal-positions", dealer.several(equal_positions, 1, 1)});
  groups.push_back({"two-cases", dealer.several(scattered, 1, 2)});
  groups.push_back({"100-cases", dealer.several(scattered, 1, kJudgeCases)});
  // A float, an int, an unsigned, a shift of an unsigned, and a double.
  for (const int bits : {24, 31, 32, 33, 53}) {
    groups.push_back({"past-" + to_string(bits) + "-bits", past_bits(dealer, bits)});
  }
  for (const int disks : {3, 4, 7, 16, 31, 45, kUvaDisks}) {
    for (const Shape& shape : dealer.shapes()) {
      groups.push_back({std::string(shape.name), dealer.several(shape.make, disks, kFewCases)});
    }
  }
  for (const int disks : {1, 2, 3}) add_every_pair(groups, disks, disputed);
  for (const int most : {2, 6, kUvaDisks}) {
    groups.push_back({"changing-sizes", changing_sizes(dealer, most)});
  }
  add_largest(groups, dealer);
  for (int disks = 4; disks < kUvaDisks; ++disks) {
    groups.push_back({"random", dealer.several(scattered, disks, kFewCases)});
  }
  while (groups.size() < kSuiteSize) {
    const int disks = 3 + dealer.random().from_1_to(kUvaDisks - 3);
    groups.push_back({"random", dealer.several(scattered, disks, kJudgeCases)});
  }
  return groups;
}

Groups all_groups(Disputed disputed) {
  Groups groups;
  for (const int disks : {1, 2, 3, 4}) add_every_pair(groups, disks, disputed);
  return groups;
}

// The sizes give a part of the score to a search, to playing the moves, and to each narrow type.
Groups upload_groups(Seed seed, Disputed disputed) {
  Dealer dealer(seed, disputed);
  Groups groups;
  for (const int disks : {1, 2}) add_every_pair(groups, disks, disputed);
  for (const int disks : {3, 4, 6, 8, 12, 18, 25, 31, 32, 33, 34, 45, 54, 59, kUvaDisks}) {
    groups.push_back({"every-shape", every_shape(dealer, disks)});
  }
  add_largest(groups, dealer);
  return groups;
}

Groups groups_of(Kind kind, Seed seed, Disputed disputed) {
  if (kind == Kind::All) return all_groups(disputed);
  if (kind == Kind::Upload) return upload_groups(seed, disputed);
  return chosen_groups(seed, disputed);
}

// The group as text, with the answers that the method gives.
Sample sample_of(const Group& group, Method method) {
  Sample sample{0, group.probe, 0, 0, "", ""};
  for (const Task& task : group.tasks) {
    const Counts counts = counts_of(task);
    ++sample.cases;
    if (counts.above_minimum(method)) ++sample.above_minimum;
    sample.disks = std::max(sample.disks, task.disks);
    sample.input += uva10795::input_lines(task);
    sample.output += uva10795::answer_line(sample.cases, counts.by(method));
  }
  sample.input += uva10795::kClosingLine;
  return sample;
}

}  // namespace

Suite uva10795_suite(Kind kind, Seed seed, Method method, Disputed disputed) {
  Suite suite;
  for (const Group& group : groups_of(kind, seed, disputed)) {
    suite.push_back(sample_of(group, method));
  }
  return suite;
}

// Half of the cases are plain random ones. Below three disks, few shapes exist.
Task uva10795_single(Seed seed, Disputed disputed) {
  Dealer dealer(seed, disputed);
  const int disks = disks_for(seed, kUvaDisks);
  const Move move = dealer.random().pick(kMoves);
  if (dealer.random().from_1_to(2) == 1) return dealer.deal(scattered, disks, move);
  if (disks < 3) return dealer.random().pick(every_pair(disks, disputed));
  const Shape shape = dealer.random().pick(dealer.shapes());
  return dealer.deal(shape.make, disks, move);
}

}  // namespace hanoi::suite
