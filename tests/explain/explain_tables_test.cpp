#include <random>
#include <sstream>

#include "oracles/shoi2008.hpp"
#include "oracles/uva10795.hpp"
#include "support/catch.hpp"
#include "support/harness.hpp"

using namespace harness;

namespace {

// What follows each line that holds the heading.
std::vector<std::string> tables_in(const std::string& input, const std::string& heading) {
  const std::string text = output_of({"explain"}, input);
  std::vector<std::string> tables;
  for (auto at = text.find(heading); at != std::string::npos; at = text.find(heading, at + 1)) {
    tables.push_back(text.substr(text.find('\n', at)));
  }
  return tables;
}

char letter_of(char peg) { return static_cast<char>(peg - '1' + 'A'); }

// A row's cost is the fewest moves for that disk and the smaller ones, less those for the rest.
void require_gathering(const std::string& table, oracle::Pegs pegs, char spare) {
  std::istringstream rows(table);
  std::uint64_t left = oracle::minimum_count({pegs, oracle::Pegs(pegs.size(), spare)});
  char next_target = letter_of(spare);
  for (; !pegs.empty(); pegs.pop_back()) {
    std::size_t disk = 0;
    char peg = 0;
    char target = 0;
    std::uint64_t cost = 0;
    rows >> disk >> peg >> target >> cost;
    REQUIRE(disk == pegs.size());
    REQUIRE(peg == letter_of(pegs.back()));
    REQUIRE(target == next_target);
    const oracle::Pegs tower(disk, static_cast<char>(target - 'A' + '1'));
    REQUIRE(left == oracle::minimum_count({pegs, tower}));
    left -= cost;
    if (peg != target) next_target = static_cast<char>('A' + 'B' + 'C' - peg - target);
  }
  REQUIRE(left == 0);
}

}  // namespace

TEST_CASE("the table of trips is that of literal play") {
  for (const oracle::Order& order : oracle::all_orders()) {
    std::istringstream rows(tables_in(oracle::input_for({2, order}), "from C").at(0));
    for (int disks = 1; disks <= 5; ++disks) {
      int label = 0;
      rows >> label;
      REQUIRE(label == disks);
      for (const char from : {'A', 'B', 'C'}) {
        CAPTURE(order, disks, from);
        const std::vector<std::string> moves = oracle::literal_play({disks, order}, from);
        std::size_t steps = 0;
        std::string to;
        char end = 0;
        rows >> steps >> to >> end;
        REQUIRE(steps == moves.size());
        REQUIRE(end == moves.back().back());
      }
    }
  }
}

TEST_CASE("each gathering of the accepted route has a row for each disk") {
  std::mt19937_64 random(12);
  for (int trial = 0; trial < 330; ++trial) {
    const oracle::Pair smaller = oracle::random_pair(random, 1 + trial % 11);
    CAPTURE(smaller.start, smaller.goal);
    // The largest misplaced disk goes from 3 to 1, above one that is in place.
    const std::string input = oracle::input_for({smaller.start + "31", smaller.goal + "11"});
    const std::vector<std::string> tables = tables_in(input, "is on    target      cost");
    REQUIRE(tables.size() == 2);
    require_gathering(tables[0], smaller.start, '2');
    require_gathering(tables[1], smaller.goal, '2');
  }
}

TEST_CASE("there are no such rows with nothing to gather, or past 12 disks") {
  for (const std::size_t disks : {1U, 13U}) {
    const oracle::Pair pair{oracle::Pegs(disks, '1'), oracle::Pegs(disks, '2')};
    CHECK(tables_in(oracle::input_for(pair), "target").empty());
  }
}
