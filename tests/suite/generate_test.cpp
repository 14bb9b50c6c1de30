#include <algorithm>
#include <fstream>
#include <iterator>
#include <map>
#include <set>

#include "suite/generated.hpp"
#include "suite/suite.hpp"
#include "support/catch.hpp"
#include "support/harness.hpp"

using namespace harness;
namespace fs = std::filesystem;

namespace {

// The move that comes first out of each peg.
std::string game_of(const oracle::Order& order) {
  std::map<char, char> first;
  for (const std::string& move : order) first.emplace(move[0], move[1]);
  return {first['A'], first['B'], first['C']};
}

void check_catches(const std::string& problem, const wrong::Program& right,
                   const std::vector<wrong::Solution>& solutions) {
  const SuiteFiles folder = generated({problem});
  check_catches_all(generated({problem, "--seed", "77"}), solutions);
  CHECK(first_failure(folder, right).empty());
  for (const wrong::Solution& solution : solutions) {
    const std::string failure = first_failure(folder, solution.run);
    CAPTURE(solution.mistake, failure);
    CHECK(contains(failure, solution.hint));
  }
}

std::string joined(const SuiteFiles& folder) {
  std::string text;
  for (const auto& [name, pair] : folder) text += name + pair.input + pair.output;
  return text;
}

}  // namespace

TEST_CASE("the SHOI2008 suite is legal and agrees with the oracle") {
  const SuiteFiles folder = generated({"shoi2008"});
  CHECK(folder.size() == 200);
  std::set<std::uint64_t> answers;
  for (const std::string& input : checked_shoi2008(folder)) {
    answers.insert(oracle::recursive_count(oracle::parse_game(input)).value());
  }
  // Each sequence at each n: they share f(1) = 1, and two share f(2) = 3.
  CHECK(answers.size() == 3 * 30 - 3);
}

TEST_CASE("the UVa 10795 suite is legal and agrees with the oracles") {
  const SuiteFiles folder = generated({"uva10795"});
  CHECK(folder.size() == 200);
  CHECK(checked_uva10795(folder, oracle::once_count) ==
        checked_uva10795(generated({"uva10795", "--shortest"}), oracle::minimum_count));
}

TEST_CASE("the exhaustive suites hold every input") {
  // In memory, since the files take long to write. process/generate_all.sh writes them.
  std::set<std::string> games;
  for (const hanoi::suite::Sample& sample :
       hanoi::suite::shoi2008_suite(hanoi::suite::Kind::All, 1)) {
    REQUIRE(checked_game({sample.input, sample.output}).disks == sample.disks);
    games.insert(sample.input);
  }
  CHECK(games.size() == 21600);

  const SuiteFiles folder = generated({"uva10795", "--all"});
  CHECK(checked_uva10795(folder, oracle::once_count).size() == 9 + 81 + 729 + 6561);
  CHECK(size_in(folder.rbegin()->first) == 4);
  CHECK(checked_uva10795(generated({"uva10795", "--all", "--shortest"}), oracle::minimum_count)
            .size() == 7380);
}

TEST_CASE("answers that are not the minimum get one note") {
  std::size_t shorter = 0;
  for (const int n : {1, 2, 3, 4}) {
    for (const oracle::Pair& pair : oracle::all_pairs(n)) {
      if (oracle::minimum_count(pair) < oracle::once_count(pair)) ++shorter;
    }
  }
  const Scratch scratch;
  CHECK(run({"generate", "uva10795", scratch.path("a"), "--all"}).err ==
        "hanoi: note: " + std::to_string(shorter) +
            " cases have a shorter route; --shortest writes the minimum, and --undisputed leaves "
            "them out\n");
  CHECK(run({"generate", "uva10795", scratch.path("b"), "--all", "--shortest"}).err.empty());
  CHECK(run({"generate", "shoi2008", scratch.path("c"), "--upload"}).err.empty());
}

TEST_CASE("a SHOI2008 upload is shaped for scoring, and catches each wrong solution") {
  std::set<std::set<std::string>> answers_of_all_seeds;
  for (int seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    const SuiteFiles folder = generated({"shoi2008", "--upload", "--seed", std::to_string(seed)});
    REQUIRE(folder.size() == 20);
    std::vector<int> sizes;
    std::set<std::pair<std::string, int>> games_and_parities;
    std::set<std::string> answers;
    int past_32_bits = 0;
    for (int number = 1; number <= 20; ++number) {
      const SampleFiles& pair = folder.at(std::to_string(number));
      const oracle::Game game = checked_game(pair);
      sizes.push_back(game.disks);
      answers.insert(pair.output);
      if (game.disks > 10) games_and_parities.emplace(game_of(game.order), game.disks % 2);
      if (std::stoull(pair.output) >> 32 != 0) ++past_32_bits;
    }
    CHECK(std::is_sorted(sizes.begin(), sizes.end()));
    CHECK((sizes[0] == 1 && sizes[1] == 2 && sizes[3] <= 10 && sizes[4] > 10 && sizes[17] == 30));
    CHECK(games_and_parities.size() == 16);
    CHECK(answers.size() == 20);
    CHECK(past_32_bits >= 10);
    check_catches_all(folder, wrong::shoi2008_solutions());
    answers_of_all_seeds.insert(answers);
  }
  CHECK(answers_of_all_seeds.size() == 1);  // as src/REFERENCE.md warns
}

TEST_CASE("a UVa 10795 upload grows to the limit, and with --shortest fails the accepted method") {
  for (const char* seed : {"0", "1", "2", "77"}) {
    CAPTURE(seed);
    const SuiteFiles folder = generated({"uva10795", "--upload", "--seed", seed});
    const SuiteFiles minima = generated({"uva10795", "--upload", "--seed", seed, "--shortest"});
    REQUIRE(folder.size() == 20);
    std::vector<int> sizes;
    for (int number = 1; number <= 20; ++number) {
      const std::string name = std::to_string(number);
      sizes.push_back(largest_in(checked_tasks(folder.at(name), oracle::once_count)));
      checked_tasks(minima.at(name), oracle::minimum_count);
    }
    CHECK(std::is_sorted(sizes.begin(), sizes.end()));
    CHECK((sizes.front() == 1 && sizes.back() == 60));
    CHECK_FALSE(first_failure(minima, wrong::right_uva10795).empty());
  }
}

TEST_CASE("with no DIR, each seed gives one legal case of the next size") {
  SuiteFiles games;
  SuiteFiles tasks;
  for (int seed = 1; seed <= 600; ++seed) {
    const std::string name = std::to_string(seed);
    CAPTURE(seed);
    const std::string game = output_of({"generate", "shoi2008", "--seed", name});
    games[name] = {game, wrong::right_shoi2008(game)};
    REQUIRE(checked_game(games[name]).disks == (seed - 1) % 30 + 1);
    const std::string task = output_of({"generate", "uva10795", "-", "--seed", name});
    tasks[name] = {task, wrong::right_uva10795(task)};
    const std::vector<oracle::Pair> cases = checked_tasks(tasks[name], oracle::once_count);
    REQUIRE((cases.size() == 1 && largest_in(cases) == (seed - 1) % 60 + 1));
  }
  check_catches_all(games, wrong::shoi2008_solutions());
  // Random pairs of many disks are never equal, nor one move apart.
  for (const char* answer : {": 0\n", ": 1\n"}) {
    CHECK(std::any_of(tasks.begin(), tasks.end(), [&](const auto& entry) {
      return entry.second.input.size() > 100 && contains(entry.second.output, answer);
    }));
  }
  CHECK(contains(output_of({"generate", "shoi2008", "--seed", "0"}), "30\n"));
}

TEST_CASE("each wrong solution first fails on a sample whose name hints at its mistake") {
  check_catches("shoi2008", wrong::right_shoi2008, wrong::shoi2008_solutions());
  check_catches("uva10795", wrong::right_uva10795, wrong::uva10795_solutions());
}

TEST_CASE("a seed fixes the bytes") {
  for (const char* problem : {"shoi2008", "uva10795"}) {
    const std::string standard = joined(generated({problem}));
    CHECK((standard == joined(generated({problem, "--seed", "1"}))));
    CHECK((standard != joined(generated({problem, "--seed", "2"}))));
    CHECK((joined(generated({problem, "--upload"})) !=
           joined(generated({problem, "--upload", "--seed", "2"}))));
  }
}

TEST_CASE("a problem's name may be written as the judges write it") {
  CHECK((joined(generated({"SHOI2008"})) == joined(generated({"shoi2008"}))));
  CHECK((joined(generated({"UVa 10795"})) == joined(generated({"uva10795"}))));
}

TEST_CASE("a folder that holds anything is refused untouched") {
  const Scratch scratch;
  fs::create_directory(scratch.path("full"));
  std::ofstream(scratch.path("full/.hidden")) << "mine";
  for (const char* path : {"full", "new/../full"}) {
    CHECK(contains(error_of(1, {"generate", "shoi2008", scratch.path(path)}), "is not empty"));
  }
  for (const char* path : {"full/.hidden", "full/.hidden/below"}) {
    CHECK(contains(error_of(1, {"generate", "shoi2008", scratch.path(path)}), "as a folder"));
  }
  CHECK(contains(error_of(1, {"generate", "shoi2008", ""}), "as a folder"));
  CHECK(std::distance(fs::directory_iterator(scratch.path("full")), {}) == 1);
  CHECK(fs::file_size(scratch.path("full/.hidden")) == 4);

  fs::create_directory(scratch.path("empty"));
  CHECK(contains(output_of({"generate", "uva10795", scratch.path("empty"), "--all"}),
                 "Wrote 7380 cases as 76 .in/.out pairs"));
}
