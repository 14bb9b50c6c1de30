// The README's examples hold one whole text for each problem; these are the other branches.
#include <algorithm>

#include "oracles/shoi2008.hpp"
#include "oracles/uva10795.hpp"
#include "support/catch.hpp"
#include "support/harness.hpp"

using namespace harness;

namespace {

std::string explain(const std::string& input) { return output_of({"explain"}, input); }

}  // namespace

TEST_CASE("explain gives each sequence's closed form") {
  CHECK(contains(explain("30 AB BC CA BA CB AC"), "f(n) = 2^n - 1\n"));
  CHECK(contains(explain("30 AB BC CA BA CB AC"), "f(30) = 2^30 - 1 = 1073741823\n"));
  CHECK(contains(explain("30 AB BC CB AC BA CA"), "f(n) = 3^(n-1)\n"));
  CHECK(contains(explain("30 AB BC CB AC BA CA"), "f(30) = 3^29 = 68630377364883\n"));
  CHECK(contains(explain("1 AB BA CA BC CB AC"), "f(n) = 2*3^(n-1) - 1\n"));
  CHECK(contains(explain("1 AB BA CA BC CB AC"), "f(1) = 2*3^0 - 1 = 1\n"));
}

TEST_CASE("explain names the peg where literal play ends") {
  for (const oracle::Order& order : oracle::all_orders()) {
    for (int n = 1; n <= 4; ++n) {
      CAPTURE(order, n);
      const char end = oracle::literal_play({n, order}).back().back();
      REQUIRE(contains(explain(oracle::input_for({n, order})), std::string("ends on peg ") + end));
    }
  }
}

TEST_CASE("the phases of each route add up to its total") {
  for (const oracle::Pair& pair : oracle::all_pairs(3)) {
    if (pair.start == pair.goal) continue;
    CAPTURE(pair.start, pair.goal);
    std::vector<std::uint64_t> totals;
    std::uint64_t sum = 0;
    for (const std::string& line : lines_of(explain(oracle::input_for(pair)))) {
      if (line.front() != ' ') continue;
      const std::uint64_t cost = std::stoull(line.substr(line.rfind("  ")));
      if (contains(line, "total")) {
        REQUIRE(cost == sum);
        totals.push_back(cost);
        sum = 0;
      } else {
        sum += cost;
      }
    }
    REQUIRE(totals.size() == 2);
    REQUIRE(totals[0] == oracle::once_count(pair));
    REQUIRE(std::min(totals[0], totals[1]) == oracle::minimum_count(pair));
  }
}

TEST_CASE("explain reads sensibly at the edges") {
  CHECK(explain("1 1 1  1 2 2") ==
        "Case 1: UVa 10795, n = 1 (pegs 1, 2, 3 are A, B, C)\n"
        "Every disk is already on its goal peg, so nothing moves.\nAnswer: 0\n\n"
        "Case 2: UVa 10795, n = 1 (pegs 1, 2, 3 are A, B, C)\n"
        "Every disk is already on its goal peg, so nothing moves.\nAnswer: 0\n");
  CHECK_FALSE(contains(explain("1 1 2"), "gather"));
  CHECK(contains(explain("2 2 1 1 2"), "the two routes tie"));

  const std::string largest = explain("64 " + repeat("1 ", 64) + repeat("2 ", 64));
  CHECK(contains(largest, "2^64 or more (past 64 bits)\n"));
  CHECK(contains(largest, "which is the shorter route.\nAnswer: 18446744073709551615\n"));
  for (const std::string& line : lines_of(largest)) CHECK(line.size() <= 80);
}
