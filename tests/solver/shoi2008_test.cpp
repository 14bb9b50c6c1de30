#include "solver/shoi2008.hpp"

#include <map>

#include "support/catch.hpp"
#include "support/typed.hpp"

using namespace hanoi;
using harness::priority_of;

TEST_CASE("play and the fit equal literal play for all 720 orders") {
  REQUIRE(oracle::all_orders().size() == 720);
  for (const oracle::Order& order : oracle::all_orders()) {
    const Priority priority = priority_of(order);
    for (int n = 1; n <= 7; ++n) {
      CAPTURE(order, n);
      const Count steps = oracle::literal_play({n, order}).size();
      REQUIRE(play(priority.order(), n) == steps);
      REQUIRE(extrapolate(fit_recurrence(priority.order()), n) == steps);
      REQUIRE(oracle::recursive_count({n, order}).value() == steps);
    }
  }
}

TEST_CASE("the fit is exact up to the last n that fits 64 bits") {
  std::map<int, int> orders_by_limit;
  for (const oracle::Order& order : oracle::all_orders()) {
    const Recurrence fit = fit_recurrence(priority_of(order).order());
    const int limit = largest_n(fit);
    ++orders_by_limit[limit];
    for (int n = 31; n <= limit; ++n) {
      CAPTURE(order, n);
      REQUIRE(extrapolate(fit, n) == oracle::recursive_count({n, order}).value());
    }
    REQUIRE_FALSE(oracle::recursive_count({limit + 1, order}).has_value());
  }
  CHECK(orders_by_limit == std::map<int, int>{{40, 360}, {41, 180}, {64, 180}});
}

TEST_CASE("a priority cannot hold a repeat") {
  CHECK_THROWS_AS(priority_of({"AB", "AB", "BA", "BC", "CA", "CB"}), std::invalid_argument);
}
