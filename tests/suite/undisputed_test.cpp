#include "solver/names.hpp"
#include "suite/generated.hpp"
#include "suite/shapes.hpp"
#include "support/catch.hpp"

using namespace harness;

namespace {

// Both oracles must give each answer, and every wrong solution but the true minimum must fail.
void check_undisputed(const SuiteFiles& folder) {
  for (const auto& entry : folder) {
    CAPTURE(entry.first);
    checked_tasks(entry.second, oracle::once_count);
    checked_tasks(entry.second, oracle::minimum_count);
  }
  for (const wrong::Solution& solution : wrong::uva10795_solutions()) {
    CAPTURE(solution.mistake);
    const bool is_the_minimum = contains(solution.mistake, "the minimum");
    CHECK(first_failure(folder, solution.run).empty() == is_the_minimum);
  }
}

}  // namespace

TEST_CASE("undisputed suites keep their size, and catch the other wrong solutions") {
  for (const char* seed : {"0", "1", "2", "77"}) {
    CAPTURE(seed);
    const SuiteFiles suite = generated({"uva10795", "--undisputed", "--seed", seed});
    CHECK(suite.size() == 200);
    checked_uva10795(suite, oracle::once_count);
    check_undisputed(suite);
  }
}

TEST_CASE("an upload gives both methods full marks, and no wrong solution") {
  for (const char* seed : {"0", "1", "2", "77"}) {
    CAPTURE(seed);
    const SuiteFiles upload = generated({"uva10795", "--upload", "--seed", seed});
    CHECK(upload.size() == 20);
    check_undisputed(upload);
  }
}

TEST_CASE("the undisputed exhaustive suite lacks only the disputed pairs") {
  std::set<std::string> agreed;
  for (const int n : {1, 2, 3, 4}) {
    for (const oracle::Pair& pair : oracle::all_pairs(n)) {
      if (oracle::once_count(pair) != oracle::minimum_count(pair)) continue;
      agreed.insert(oracle::input_for(pair));
    }
  }
  const SuiteFiles folder = generated({"uva10795", "--all", "--undisputed"});
  CHECK((checked_uva10795(folder, oracle::once_count) == agreed));
}

TEST_CASE("one undisputed case has the size that its seed asks for") {
  for (int seed = 1; seed <= 1200; ++seed) {
    CAPTURE(seed);
    const std::vector<oracle::Pair> cases = oracle::parse_pairs(
        output_of({"generate", "uva10795", "--undisputed", "--seed", std::to_string(seed)}));
    REQUIRE(cases.size() == 1);
    REQUIRE(largest_in(cases) == (seed - 1) % 60 + 1);
    REQUIRE(oracle::once_count(cases[0]) == oracle::minimum_count(cases[0]));
  }
}

TEST_CASE("undisputed suites get no note, and SHOI2008 has nothing to leave out") {
  const Scratch scratch;
  CHECK(run({"generate", "uva10795", scratch.path("a"), "--undisputed"}).err.empty());
  CHECK(run({"generate", "uva10795", scratch.path("b"), "--upload"}).err.empty());
  CHECK(output_of({"generate", "shoi2008", "--undisputed"}) == output_of({"generate", "shoi2008"}));
}

// The dealer draws until it has an undisputed case, so a wrong mark could make it draw for ever.
TEST_CASE("a shape is marked as always disputed just if it is, at every size") {
  hanoi::suite::Random random(3);
  for (const hanoi::suite::Shape& shape : hanoi::suite::kShapes) {
    for (int disks = 3; disks <= 60; ++disks) {
      for (const hanoi::Move move : hanoi::kMoves) {
        bool all_disputed = true;
        for (int draw = 0; draw < 40 && all_disputed; ++draw) {
          all_disputed = counts_of(shape.make(random, disks, move)).disputed();
        }
        CAPTURE(std::string(shape.name), disks);
        REQUIRE(all_disputed == shape.always_disputed);
      }
    }
  }
}
