#include <algorithm>
#include <cstdint>

#include "oracles/uva10795.hpp"
#include "suite/wrong_solutions.hpp"

namespace wrong {
namespace {

using Number = std::uint64_t;
using oracle::once_count;
using oracle::Pair;
using Solver = std::function<Number(Pair)>;

std::string line(std::size_t number, Number moves) {
  return "Case " + std::to_string(number) + ": " + std::to_string(moves) + "\n";
}

// Each run starts from a fresh copy of solve, so that its state lasts for one input.
Program printing(const Solver& solve) {
  return [solve](const std::string& input) {
    const auto fresh = Solver(solve);
    std::string output;
    std::size_t number = 0;
    for (const Pair& pair : oracle::parse_pairs(input)) output += line(++number, fresh(pair));
    return output;
  };
}

Number equal_costs_one(const Pair& pair) { return std::max<Number>(once_count(pair), 1); }

Number largest_first(Pair pair) {
  std::reverse(pair.start.begin(), pair.start.end());
  std::reverse(pair.goal.begin(), pair.goal.end());
  return once_count(pair);
}

// Looks only one disk down for the largest misplaced one.
Number skips_one_settled_disk(const Pair& pair) {
  const std::size_t n = pair.start.size();
  return n > 2 && pair.start.substr(n - 2) == pair.goal.substr(n - 2) ? 0 : once_count(pair);
}

// Gathers everything on the goal's largest peg, then spreads it out.
Number by_way_of_a_tower(const Pair& pair) {
  const oracle::Pegs tower(pair.goal.size(), pair.goal.back());
  return pair.start == pair.goal ? 0
                                 : once_count({pair.start, tower}) + once_count({tower, pair.goal});
}

// Gathers every smaller disk on the spare peg, without ever switching the target.
Number keeps_its_target(const Pair& pair) {
  std::size_t k = pair.start.size();
  while (k > 0 && pair.start[k - 1] == pair.goal[k - 1]) --k;
  if (k == 0) return 0;
  const char spare = oracle::other_than(pair.start[k - 1], pair.goal[k - 1]);
  Number moves = 1;
  for (std::size_t i = 0; i + 1 < k; ++i) {
    if (pair.start[i] != spare) moves += Number{1} << i;
    if (pair.goal[i] != spare) moves += Number{1} << i;
  }
  return moves;
}

Number array_one_short(const Pair& pair) {
  return once_count({pair.start.substr(0, 59), pair.goal.substr(0, 59)});
}

template <class Narrow>
Number held_in(const Pair& pair) {
  return static_cast<Number>(static_cast<Narrow>(once_count(pair)));
}

// Searches its whole arrays, which still hold the larger disks of earlier cases.
Solver stale_arrays() {
  return [kept = Pair{}](const Pair& pair) mutable {
    kept.start.replace(0, pair.start.size(), pair.start);
    kept.goal.replace(0, pair.goal.size(), pair.goal);
    return once_count(kept);
  };
}

Solver total_never_reset() {
  return [total = Number{0}](const Pair& pair) mutable { return total += once_count(pair); };
}

// Sizes its vectors on the first case, and so loses the further disks of a larger one.
Solver vectors_sized_once() {
  return [room = std::size_t{0}](const Pair& pair) mutable {
    if (room == 0) room = pair.start.size();
    return once_count({pair.start.substr(0, room), pair.goal.substr(0, room)});
  };
}

std::string zero_skips_the_counter(const std::string& input) {
  std::string output;
  std::size_t number = 1;
  for (const Pair& pair : oracle::parse_pairs(input)) {
    output += line(number, once_count(pair));
    if (pair.start != pair.goal) ++number;
  }
  return output;
}

std::string room_for_99_cases(const std::string& input) {
  const std::string output = right_uva10795(input);
  return output.substr(0, output.find("Case 100"));
}

}  // namespace

std::string right_uva10795(const std::string& input) { return printing(once_count)(input); }

std::vector<Solution> uva10795_solutions() {
  return {
      {"equal positions cost one", printing(equal_costs_one), "equal-positions"},
      {"lists the largest disk first", printing(largest_first), "n02"},
      {"skips one settled disk", printing(skips_one_settled_disk), "only-smallest-misplaced"},
      {"goes by way of a tower", printing(by_way_of_a_tower), "n02"},
      {"the minimum, not the accepted count", printing(oracle::minimum_count), "twice-is-shorter"},
      {"keeps its target", printing(keeps_its_target), "n03"},
      {"array one short", printing(array_one_short), "n60"},
      {"int", printing(held_in<std::int32_t>), "past-31-bits"},
      {"unsigned", printing(held_in<std::uint32_t>), "past-32-bits"},
      {"double", printing(held_in<double>), "past-53-bits"},
      {"stale arrays", printing(stale_arrays()), "changing-sizes"},
      {"total never reset", printing(total_never_reset()), "two-cases"},
      {"zero skips the counter", zero_skips_the_counter, "n01"},
      {"room for 99 cases", room_for_99_cases, "100-cases"},
  };
}

std::vector<Solution> uva10795_state_bugs() {
  const Program sized_once = printing(vectors_sized_once());
  return {{"vectors sized once", sized_once, ""}};
}

}  // namespace wrong
