// SHOI2008 solutions go wrong by misreading the order, in a base case, in one game or one sequence,
// or once a count outgrows its type. The chosen cases go through those in turn.
#include "judge/shoi2008.hpp"

#include <algorithm>
#include <iterator>
#include <map>

#include "solver/priority.hpp"
#include "suite/random.hpp"
#include "suite/suite.hpp"

namespace hanoi::suite {
namespace {

using std::to_string;
using Orders = std::vector<Priority>;

constexpr int kShoiDisks = 30;  // the judge's largest n

Orders every_order() {
  Orders orders;
  MoveOrder order = kMoves;
  const auto by_name = [](Move a, Move b) { return name_of(a) < name_of(b); };
  do {
    orders.emplace_back(order);
  } while (std::next_permutation(order.begin(), order.end(), by_name));
  return orders;
}

// The orders, grouped under the names that name_for gives them.
std::map<std::string, Orders> grouped(const Orders& orders,
                                      std::string (*name_for)(const Priority&)) {
  std::map<std::string, Orders> groups;
  for (const Priority& order : orders) groups[name_for(order)].push_back(order);
  return groups;
}

std::string game_name(const Priority& order) {
  std::string name = "game";
  for (const Peg peg : kPegs) name += "-" + name_of(preferred_move(order, peg));
  return name;
}

std::string sequence_name(const Priority& order) {
  const Recurrence fit = fit_recurrence(order.order());
  return "sequence-" + to_string(fit.a) + "f" + (fit.b == 0 ? "" : "-plus-" + to_string(fit.b));
}

shoi2008::Case case_of(int disks, const Priority& order) {
  return {disks, order, fit_recurrence(order.order())};
}

Sample sample(int disks, const Priority& order, const std::string& probe) {
  const shoi2008::Case game = case_of(disks, order);
  const Count steps = extrapolate(game.recurrence, disks);
  return {disks, probe, 1, 0, shoi2008::input_lines(game), shoi2008::answer_line(steps)};
}

// The two moves out of each peg stand together, so the last peg's preference is decided by the
// fifth move. Each game has six such orders.
bool is_peg_by_peg(const Priority& priority) {
  const MoveOrder& order = priority.order();
  return order[0].from == order[1].from && order[2].from == order[3].from;
}

// An order whose count changes if its last two moves swap. It fails a solution that reads only
// four.
bool is_decided_last(const Priority& priority) {
  MoveOrder swapped = priority.order();
  std::swap(swapped[4], swapped[5]);
  return is_peg_by_peg(priority) && play(swapped, 3) != play(priority.order(), 3);
}

Orders only(const Orders& orders, bool (*keep)(const Priority&)) {
  Orders kept;
  std::copy_if(orders.begin(), orders.end(), std::back_inserter(kept), keep);
  return kept;
}

// Names the first n at which a count outgrows a float, an int or an unsigned. No count within the
// judge's limit outgrows a double.
std::string size_probe(int disks, const Priority& order) {
  const Recurrence fit = fit_recurrence(order.order());
  for (const int bits : {24, 31, 32}) {
    if (extrapolate(fit, disks - 1) >> bits == 0 && extrapolate(fit, disks) >> bits != 0) {
      return "past-" + to_string(bits) + "-bits";
    }
  }
  return sequence_name(order);
}

Suite chosen_samples(Seed seed) {
  Random random(seed);
  const Orders orders = every_order();
  const auto games = grouped(orders, game_name);
  Suite suite;

  for (const int disks : {1, 2, 3, 4, kShoiDisks - 1, kShoiDisks}) {
    const std::string prefix = disks <= 2 ? "base-case-" : disks == kShoiDisks ? "largest-" : "";
    for (const auto& [game, members] : games) {
      suite.push_back(sample(disks, random.pick(members), prefix + game));
    }
  }
  // Three disks are the fewest that tell the sequences apart.
  for (const Priority& order : only(orders, is_peg_by_peg)) {
    suite.push_back(sample(3, order, "reordered-" + game_name(order)));
  }
  for (const auto& [sequence, members] : grouped(orders, sequence_name)) {
    for (int disks = 5; disks < kShoiDisks - 1; ++disks) {
      const Priority& order = random.pick(members);
      suite.push_back(sample(disks, order, size_probe(disks, order)));
    }
  }
  while (suite.size() < kSuiteSize) {
    const int disks = random.from_1_to(kShoiDisks);
    suite.push_back(sample(disks, random.pick(orders), "random"));
  }
  return suite;
}

Suite all_samples() {
  Suite suite;
  for (const Priority& order : every_order()) {
    std::string probe = name_of(order);
    std::replace(probe.begin(), probe.end(), ' ', '-');
    for (int disks = 1; disks <= kShoiDisks; ++disks) suite.push_back(sample(disks, order, probe));
  }
  return suite;
}

// Each game has an even and an odd n above 10, since the peg that a tower ends on can depend on
// that. Each sequence reaches n = 30, ten counts pass 32 bits, one falls between 31 and 32, and no
// two answers are the same.
Suite upload_samples(Seed seed) {
  const std::map<std::string, std::vector<int>> sizes{
      {"game-AB-BC-CA", {11, 30}},    {"game-AC-BA-CB", {10, 18, 29}},  // 2f + 1
      {"game-AB-BC-CB", {3, 21, 30}}, {"game-AC-BC-CB", {1, 26, 29}},   // 3f
      {"game-AB-BA-CA", {2, 15, 30}}, {"game-AB-BA-CB", {21, 28}},      // 3f + 2
      {"game-AC-BA-CA", {24, 27}},    {"game-AC-BC-CA", {22, 25}},      // 3f + 2
  };
  Random random(seed);
  Suite suite;
  for (const auto& [game, members] : grouped(every_order(), game_name)) {
    const Orders late = only(members, is_decided_last);
    for (const int disks : sizes.at(game)) {
      const bool is_late = disks > 10 && disks % 2 == 1;
      suite.push_back(sample(disks, random.pick(is_late ? late : members), game));
    }
  }
  return suite;
}

}  // namespace

Suite shoi2008_suite(Kind kind, Seed seed) {
  if (kind == Kind::All) return all_samples();
  if (kind == Kind::Upload) return upload_samples(seed);
  return chosen_samples(seed);
}

shoi2008::Case shoi2008_single(Seed seed) {
  // Listed once, since one run may ask for millions of cases.
  static const Orders kAnyOrder = every_order();
  static const Orders kPegByPeg = only(kAnyOrder, is_peg_by_peg);

  Random random(seed);
  const Orders& orders = random.from_1_to(4) == 1 ? kPegByPeg : kAnyOrder;
  return case_of(disks_for(seed, kShoiDisks), random.pick(orders));
}

}  // namespace hanoi::suite
