#include "solver/routes.hpp"

#include "support/catch.hpp"
#include "support/typed.hpp"

using namespace hanoi;

namespace {

Counts counts_for(const oracle::Pair& pair) { return counts_of(harness::task_of(pair)); }

}  // namespace

TEST_CASE("the minimum equals breadth-first search and OEIS A290004 up to n = 5") {
  std::vector<Count> sums;
  for (int n = 1; n <= 5; ++n) {
    Count ordered_sum = 0;
    for (const oracle::Pegs& start : oracle::all_positions(n)) {
      for (const auto& reached : oracle::distances_from(start)) {
        const oracle::Pair pair{start, reached.first};
        CAPTURE(pair.start, pair.goal);
        const Counts counts = counts_for(pair);
        REQUIRE(counts.minimum == reached.second);
        REQUIRE(counts.accepted == oracle::once_count(pair));
        REQUIRE(oracle::minimum_count(pair) == reached.second);
        ordered_sum += counts.minimum;
      }
    }
    sums.push_back(ordered_sum / 2);
  }
  CHECK(sums == std::vector<Count>{3, 72, 1419, 26580, 487839});
}

TEST_CASE("twice is shorter on 18 pairs of three disks") {
  int shorter = 0;
  for (const oracle::Pair& pair : oracle::all_pairs(3)) {
    if (counts_for(pair).disputed()) ++shorter;
  }
  CHECK(shorter == 18);
}

TEST_CASE("seeded pairs of every size equal the recursion") {
  std::mt19937_64 random(10795);
  for (int n = 1; n <= kMaxDisks; ++n) {
    for (int trial = 0; trial < 200; ++trial) {
      const oracle::Pair pair = oracle::random_pair(random, n);
      CAPTURE(pair.start, pair.goal);
      REQUIRE(counts_for(pair).accepted == oracle::once_count(pair));
      REQUIRE(counts_for(pair).minimum == oracle::minimum_count(pair));
    }
  }
}

TEST_CASE("a route that passes 64 bits is never taken for the shorter one") {
  const Task whole_tower = harness::task_of({oracle::Pegs(64, '1'), oracle::Pegs(64, '2')});
  CHECK_FALSE(count_twice(whole_tower).has_value());
  CHECK(counts_of(whole_tower).minimum == 18446744073709551615U);

  // "twice" is 2^63 - 1 + 2^63 + 1, which would wrap to 0.
  const Task wraps = harness::task_of({oracle::Pegs(63, '3') + '1', oracle::Pegs(63, '1') + '2'});
  CHECK_FALSE(count_twice(wraps).has_value());
  CHECK(counts_of(wraps).minimum == 9223372036854775808U);

  const Counts swapped = counts_for({oracle::Pegs(63, '2') + '1', oracle::Pegs(63, '1') + '2'});
  CHECK(swapped.accepted == 18446744073709551615U);
  CHECK(swapped.minimum == 9223372036854775809U);
}

TEST_CASE("twice is counted up to the last number that fits 64 bits") {
  // As the case that wraps above, but with disk 1 already where the gathering wants it.
  const Task task =
      harness::task_of({'2' + oracle::Pegs(62, '3') + '1', oracle::Pegs(63, '1') + '2'});
  CHECK(count_twice(task).value() == 18446744073709551615U);
}
