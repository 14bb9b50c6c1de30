#include "solver/trips.hpp"

#include "support/catch.hpp"
#include "support/typed.hpp"

using namespace hanoi;

TEST_CASE("each trip equals literal play from its peg") {
  for (const oracle::Order& order : oracle::all_orders()) {
    const TripTable trips(harness::priority_of(order), 5);
    for (int disks = 1; disks <= 5; ++disks) {
      for (const Peg from : kPegs) {
        CAPTURE(order, disks, name_of(from));
        const std::vector<std::string> moves = oracle::literal_play({disks, order}, name_of(from));
        const auto moves_of_largest = std::count_if(
            moves.begin(), moves.end(), [&](const auto& move) { return std::stoi(move) == disks; });
        const Trip& trip = trips.of(disks, from);
        REQUIRE(trip.steps == moves.size());
        REQUIRE(name_of(trip.end) == moves.back().back());
        REQUIRE(moves_of_largest == (trip.twice ? 2 : 1));
      }
    }
  }
}
