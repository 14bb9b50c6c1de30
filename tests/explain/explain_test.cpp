#include <algorithm>
#include <random>
#include <sstream>

#include "oracles/shoi2008.hpp"
#include "oracles/uva10795.hpp"
#include "support/catch.hpp"
#include "support/harness.hpp"
#include "support/report.hpp"

using namespace harness;

namespace {

std::string explain(const std::string& input) { return output_of({"explain"}, input); }

std::uint64_t value_of(const std::string& sum) {
  std::istringstream in(sum);
  std::uint64_t total = 0;
  std::string plus;
  for (std::uint64_t term = 0; in >> term; in >> plus) total += term;
  return total;
}

}  // namespace

TEST_CASE("explain gives a whole SHOI2008 text") {
  CHECK(explain("30 AB BA CA BC CB AC") ==
        R"(Case 1: SHOI2008, n = 30, order AB BA CA BC CB AC
Only disk 1 ever has a choice, so three preferences decide the game:
  AB before AC, BA before BC, CA before CB
Play it with 1 to 5 disks:
  f(1) = 1, f(2) = 5, f(3) = 17, f(4) = 53, f(5) = 161
Fit f(n) = a*f(n-1) + b to the first three terms, and check it on the rest:
  a = (17 - 5) / (5 - 1) = 3
  b = 5 - 3*1 = 2
  f(4) = 3*17 + 2 = 53
  f(5) = 3*53 + 2 = 161
The rule goes on: disk 1 shuttles between A and B, and so does every tower.
So the smaller tower travels three times (to B, back to A, to B), and the
largest disk moves twice in between: f(n) = 3*f(n-1) + 2.
Closed form: f(n) = 2*3^(n-1) - 1
The tower ends on peg B.
Most solutions fill in a table instead. Put a tower on one peg, and play until
it stands whole again. These are its steps, and the peg that it goes to:
     disks    from A    from B    from C
         1    1 to B    1 to A    1 to A
         2    5 to B    5 to A    3 to B
         3   17 to B   17 to A    9 to A
         4   53 to B   53 to A   27 to B
         5  161 to B  161 to A   81 to A
Answer: f(30) = 2*3^29 - 1 = 137260754729765
)");
}

// Disks 1 and 2 go from C to A, and disk 3 from A to C. A tower of two disks takes 3 moves.
// "Once" takes that tower to B and then to A, so it costs 3 + 1 + 3. "Twice" takes it straight to
// A while disk 3 waits on B, so it costs 1 + 3 + 1.
TEST_CASE("explain gives a whole UVa 10795 text") {
  CHECK(explain("3  3 3 1  1 1 3  0") ==
        R"(Case 1: UVa 10795, n = 3 (pegs 1, 2, 3 are A, B, C)
As the judge writes it (n, start row, goal row):
3
3 3 1
1 1 3
The largest misplaced disk is 3: it must go from A to C.
To gather on a peg, go from the largest disk down. A disk that is there is free.
Otherwise disk d costs 2^(d-1), and the smaller ones gather on the third peg.
Spreading out to the goal is a gathering, played backwards.
Once:
  gather disks 1..2 on B              3 = 2 + 1
  move disk 3 from A to C             1
  spread disks 1..2 from B            3 = 2 + 1
  total                               7
Twice:
  gather disks 1..2 on C              0
  move disk 3 from A to B             1
  carry disks 1..2 from C to A        3
  move disk 3 from B to C             1
  spread disks 1..2 from A            0
  total                               5
The accepted method takes "once", but "twice" is shorter.
The minimum, which --shortest prints, is 5.
"Once" gathers on B from the start:
      disk     is on    target      cost
         2         C         B         2
         1         C         A         1
"Once" gathers on B from the goal, which costs the same as spreading out:
      disk     is on    target      cost
         2         A         B         2
         1         A         C         1
Answer: 7
)");
}

TEST_CASE("the fit's arithmetic and the path of disk 1 are those of literal play") {
  for (const oracle::Order& order : oracle::all_orders()) {
    const std::string text = explain(oracle::input_for({9, order}));
    const auto f = [&](int n) { return oracle::literal_play({n, order}).size(); };
    const auto says = [&](const auto&... parts) {
      std::ostringstream line;
      (line << ... << parts);
      return contains(text, line.str());
    };
    CAPTURE(text);
    const std::size_t a = (f(3) - f(2)) / (f(2) - f(1));
    const std::size_t b = f(2) - a;
    REQUIRE(says("  a = (", f(3), " - ", f(2), ") / (", f(2), " - 1) = ", a, "\n"));
    REQUIRE(says("  b = ", f(2), " - ", a, "*1 = ", b, "\n"));
    REQUIRE(says("  f(4) = ", a, "*", f(3), " + ", b, " = ", f(4), "\n"));
    REQUIRE(says("  f(5) = ", a, "*", f(4), " + ", b, " = ", f(5), "\n"));
    REQUIRE(says("between: f(n) = ", a, "*f(n-1)", b == 0 ? "" : " + " + std::to_string(b), ".\n"));

    for (auto move = order.begin(); move != order.end(); ++move) {
      for (auto later = move + 1; later != order.end(); ++later) {
        REQUIRE(says(*move, " before ", *later) == (move->front() == later->front()));
      }
    }

    const std::vector<std::string> moves = oracle::literal_play({3, order});
    const std::string path{moves[0].back(), moves[2].back(), moves[4].back()};
    if (path[1] == 'A') {
      REQUIRE(says("disk 1 shuttles between A and ", path[0]));
    } else if (path[2] == 'A') {
      REQUIRE(says("all three pegs (A, ", path[0], ", ", path[1], ", A)"));
    } else {
      REQUIRE(says("then shuttles between ", path[0], " and ", path[1]));
    }
    for (const std::string& line : lines_of(text)) REQUIRE(line.size() <= 80);
  }
}

TEST_CASE("each gathering costs what the oracle says, and its terms add up to that") {
  std::mt19937_64 random(11);
  int sums = 0;
  for (int trial = 0; trial < 300; ++trial) {
    const oracle::Pair pair = oracle::random_pair(random, 2 + trial % 12);
    if (pair.start.back() == pair.goal.back()) continue;
    int rows = 0;
    for (const std::string& line : lines_of(explain(oracle::input_for(pair)))) {
      const bool gathers = line.substr(0, 8) == "  gather";
      if (!gathers && line.substr(0, 8) != "  spread") continue;
      ++rows;
      CAPTURE(pair.start, pair.goal, line);
      oracle::Pegs smaller = gathers ? pair.start : pair.goal;
      smaller.pop_back();
      const std::size_t peg = line.find_first_of("ABC");
      const oracle::Pegs tower(smaller.size(), static_cast<char>(line.at(peg) - 'A' + '1'));
      const std::uint64_t cost = std::stoull(line.substr(peg + 1));
      REQUIRE(cost == oracle::minimum_count({smaller, tower}));
      if (!contains(line, "=")) continue;
      ++sums;
      REQUIRE(value_of(line.substr(line.find('=') + 1)) == cost);
    }
    REQUIRE(rows == 4);
  }
  CHECK(sums > 300);
}

TEST_CASE("a cost is broken down if its line is 80 columns wide, but not if 81") {
  // The largest disk goes from A to C, so the smaller ones gather on B.
  const auto gather_line = [](const oracle::Pegs& smaller) {
    const oracle::Pair pair{smaller + '1', oracle::Pegs(smaller.size(), '2') + '3'};
    for (const std::string& line : lines_of(explain(oracle::input_for(pair)))) {
      if (contains(line, "  gather")) return line;
    }
    return std::string();
  };
  const std::string widest = gather_line("231323123");
  CHECK(widest.size() == 80);
  CHECK(widest.substr(38) == "503 = 256 + 128 + 64 + 32 + 16 + 4 + 2 + 1");
  CHECK(gather_line("2313232123").substr(38) == "951");
}

TEST_CASE("one case is explained under its own number, with its rows to paste") {
  const std::string text = output_of({"explain", "--case", "2"}, "1 1 2  2 1 3 2 2  stray");
  CHECK(text.substr(0, 8) == "Case 2: ");
  CHECK(text.substr(6) == explain("2 1 3 2 2").substr(6));
  CHECK(contains(text, "\n2\n1 3\n2 2\n"));
  CHECK(contains(error_of(1, {"explain", "--case", "2"}, "1 1 2"), "valid range is 1 to 1"));
}

TEST_CASE("explain gives each sequence's closed form") {
  CHECK(contains(explain("30 AB BC CA BA CB AC"), "f(n) = 2^n - 1\n"));
  CHECK(contains(explain("30 AB BC CA BA CB AC"), "f(30) = 2^30 - 1 = 1073741823\n"));
  CHECK(contains(explain("30 AB BC CB AC BA CA"), "f(n) = 3^(n-1)\n"));
  CHECK(contains(explain("30 AB BC CB AC BA CA"), "f(30) = 3^29 = 68630377364883\n"));
  CHECK(contains(explain("1 AB BA CA BC CB AC"), "f(n) = 2*3^(n-1) - 1\n"));
  CHECK(contains(explain("1 AB BA CA BC CB AC"), "f(1) = 2*3^0 - 1 = 1\n"));
  std::uint64_t power = 1;
  for (int n = 1; n <= 41; ++n, power *= 3) {
    CHECK(contains(explain(std::to_string(n) + " AB BC CB AC BA CA"),
                   ") = 3^" + std::to_string(n - 1) + " = " + std::to_string(power) + "\n"));
  }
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
      if (line.find_first_not_of(' ') != 2) continue;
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
    const std::string minimum = "--shortest prints, is " + std::to_string(totals[1]) + ".";
    REQUIRE(contains(explain(oracle::input_for(pair)), minimum) == (totals[1] < totals[0]));
  }
}

TEST_CASE("explain reads sensibly at the edges") {
  CHECK(explain("1 1 1  1 2 2") ==
        "Case 1: UVa 10795, n = 1 (pegs 1, 2, 3 are A, B, C)\n"
        "As the judge writes it (n, start row, goal row):\n1\n1\n1\n"
        "Every disk is already on its goal peg, so nothing moves.\nAnswer: 0\n\n"
        "Case 2: UVa 10795, n = 1 (pegs 1, 2, 3 are A, B, C)\n"
        "As the judge writes it (n, start row, goal row):\n1\n2\n2\n"
        "Every disk is already on its goal peg, so nothing moves.\nAnswer: 0\n");
  CHECK_FALSE(contains(explain("1 1 2"), "gather"));
  CHECK(contains(explain("2 2 1 1 2"), "the two routes tie"));

  const std::string largest = explain(tower(64));
  CHECK(contains(largest, "2^64 or more (past 64 bits)\n"));
  CHECK(contains(largest, "which is the shorter route.\nAnswer: 18446744073709551615\n"));
  for (const std::string& line : lines_of(largest)) {
    const bool is_row_of_pegs = line.find_first_not_of("123 ") == std::string::npos;
    CHECK((line.size() <= 80 || is_row_of_pegs));
  }
}
