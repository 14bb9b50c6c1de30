#include "solver/routes.hpp"

#include "support/catch.hpp"
#include "support/typed.hpp"

using namespace hanoi;

namespace {

Routes routes_of(const oracle::Pair& pair) { return find_routes(harness::task_of(pair)); }

}  // namespace

TEST_CASE("the minimum equals breadth-first search and OEIS A290004 up to n = 5") {
  std::vector<Count> sums;
  for (int n = 1; n <= 5; ++n) {
    Count ordered_sum = 0;
    for (const oracle::Pegs& start : oracle::all_positions(n)) {
      for (const auto& reached : oracle::distances_from(start)) {
        const oracle::Pair pair{start, reached.first};
        CAPTURE(pair.start, pair.goal);
        const Routes routes = routes_of(pair);
        REQUIRE(route_length(routes, Method::Shortest) == reached.second);
        REQUIRE(route_length(routes, Method::Accepted) == oracle::once_count(pair));
        REQUIRE(oracle::minimum_count(pair) == reached.second);
        ordered_sum += route_length(routes, Method::Shortest);
      }
    }
    sums.push_back(ordered_sum / 2);
  }
  CHECK(sums == std::vector<Count>{3, 72, 1419, 26580, 487839});
}

TEST_CASE("twice is shorter on 18 pairs of three disks") {
  int shorter = 0;
  for (const oracle::Pair& pair : oracle::all_pairs(3)) {
    if (routes_of(pair).twice_is_shorter()) ++shorter;
  }
  CHECK(shorter == 18);
}

TEST_CASE("seeded pairs of every size equal the recursion") {
  std::mt19937_64 random(10795);
  for (int n = 1; n <= kMaxDisks; ++n) {
    for (int trial = 0; trial < 200; ++trial) {
      const oracle::Pair pair = oracle::random_pair(random, n);
      CAPTURE(pair.start, pair.goal);
      REQUIRE(route_length(routes_of(pair), Method::Accepted) == oracle::once_count(pair));
      REQUIRE(route_length(routes_of(pair), Method::Shortest) == oracle::minimum_count(pair));
    }
  }
}

TEST_CASE("a route that passes 64 bits is never taken for the shorter one") {
  const Routes whole_tower = routes_of({oracle::Pegs(64, '1'), oracle::Pegs(64, '2')});
  CHECK_FALSE(whole_tower.twice.fits());
  CHECK(route_length(whole_tower, Method::Shortest) == 18446744073709551615U);

  // "twice" is 2^63 - 1 + 2^63 + 1, which would wrap to 0.
  const Routes wraps = routes_of({oracle::Pegs(63, '3') + '1', oracle::Pegs(63, '1') + '2'});
  CHECK_FALSE(wraps.twice.fits());
  CHECK(route_length(wraps, Method::Shortest) == 9223372036854775808U);

  const Routes swapped = routes_of({oracle::Pegs(63, '2') + '1', oracle::Pegs(63, '1') + '2'});
  CHECK(route_length(swapped, Method::Accepted) == 18446744073709551615U);
  CHECK(route_length(swapped, Method::Shortest) == 9223372036854775809U);
}

TEST_CASE("a route fits up to the last 64-bit count") {
  const Count half = Count{1} << 63;
  CHECK(Route{half - 2, half + 1, 0}.fits());
  CHECK_FALSE(Route{half - 2, half + 1, 1}.fits());
}
