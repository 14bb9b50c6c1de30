#include <sstream>

#include "oracles/shoi2008.hpp"
#include "oracles/uva10795.hpp"
#include "support/catch.hpp"
#include "support/harness.hpp"

using namespace harness;
using std::to_string;

namespace {

oracle::Pegs pegs_shown(const std::vector<std::string>& lines) {
  oracle::Pegs pegs(64, ' ');
  for (std::size_t peg = 0; peg < 3; ++peg) {
    std::istringstream disks(lines.at(peg).substr(2));
    for (std::size_t disk = 0; disks >> disk;) pegs.at(disk - 1) = "123"[peg];
  }
  return pegs;
}

void check_deep(std::mt19937_64& random, const std::string& input, std::uint64_t length) {
  constexpr std::uint64_t kMoves = 40;
  const auto show = [&](std::uint64_t k) {
    return lines_of(output_of({"show", to_string(k), "--shortest"}, input));
  };
  // The middle of a whole tower's trip is where the largest disk moves.
  for (const std::uint64_t k : {random() % (length - kMoves), length / 2 - 9, length - kMoves}) {
    CAPTURE(input, k);
    const std::vector<std::string> before = show(k);
    const std::vector<std::string> moves = lines_of(output_of(
        {"moves", "--shortest", "--skip", to_string(k), "--count", to_string(kMoves)}, input));
    REQUIRE(moves.size() == kMoves);
    REQUIRE(before.at(3) == "Step " + to_string(k) + " of " + to_string(length));
    REQUIRE(before.at(4) == "Next move: " + moves.front());
    oracle::Pegs pegs = pegs_shown(before);
    for (const std::string& move : moves) pegs = oracle::after_move(pegs, move);
    REQUIRE(pegs == pegs_shown(show(k + kMoves)));
  }
}

}  // namespace

TEST_CASE("show gives the pegs, the step, the next move and a picture") {
  CHECK(output_of({"show", "3"}, "3\nAB BC CA BA CB AC\n") ==
        "A: 3\n"
        "B:\n"
        "C: 2 1\n"
        "Step 3 of 7\n"
        "Next move: 3 AB\n"
        "\n"
        "   |       |       |\n"
        "   |       |      =|=\n"
        "===|===    |     ==|==\n"
        "---A--- ---B--- ---C---\n");
  CHECK(output_of({"show", "0"}, "1 2 2") ==
        "A:\nB: 1\nC:\nStep 0 of 0\nNext move: none, this is the end\n\n |  =|=  |\n-A- -B- -C-\n");
}

TEST_CASE("the picture is drawn only where it fits 80 columns") {
  const auto lines = lines_of(output_of({"show", "0"}, "12 AB BC CA BA CB AC"));
  CHECK(lines.size() == 19);
  CHECK(lines.back().size() == 77);
  CHECK(lines_of(output_of({"show", "0"}, "13 AB BC CA BA CB AC")).size() == 5);
}

TEST_CASE("deep in the largest games, show K and the next M moves give show K+M") {
  std::mt19937_64 random(1225);
  const std::vector<oracle::Order> orders = oracle::all_orders();
  for (int trial = 0; trial < 60; ++trial) {
    oracle::Game game{64, orders[random() % orders.size()]};
    while (!oracle::recursive_count(game)) --game.disks;
    check_deep(random, oracle::input_for(game), oracle::recursive_count(game).value());
    const oracle::Pair pair = oracle::random_pair(random, 64);
    check_deep(random, oracle::input_for(pair), oracle::minimum_count(pair));
  }
}
