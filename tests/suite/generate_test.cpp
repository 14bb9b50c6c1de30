#include <algorithm>
#include <fstream>
#include <iterator>
#include <map>
#include <set>

#include "oracles/shoi2008.hpp"
#include "oracles/uva10795.hpp"
#include "suite/wrong_solutions.hpp"
#include "support/catch.hpp"
#include "support/harness.hpp"

using namespace harness;
namespace fs = std::filesystem;

namespace {

struct Pair {
  std::string input;
  std::string output;
};
using Folder = std::map<std::string, Pair>;  // by name, so in the order that a user runs them

Folder generated(Arguments arguments) {
  const Scratch scratch;
  const std::string path = scratch.path("new/suite");
  arguments.insert(arguments.begin(), "generate");
  arguments.push_back(path);
  const Result result = run(arguments);
  REQUIRE(result.status == 0);
  REQUIRE((result.err.empty() || contains(result.err, "--shortest writes the minimum")));

  Folder folder;
  for (const fs::path& file : std::set<fs::path>(fs::directory_iterator(path), {})) {
    REQUIRE((file.extension() == ".in" || file.extension() == ".out"));
    Pair& pair = folder[file.stem().string()];
    std::ifstream in(file, std::ios::binary);
    std::getline(in, file.extension() == ".in" ? pair.input : pair.output, '\0');
  }
  REQUIRE(contains(result.out, std::to_string(folder.size()) + " .in/.out pairs in \"" + path));
  return folder;
}

int size_in(const std::string& name) { return std::stoi(name.substr(name.find("-n") + 2)); }

void check_order(const Folder& folder) {
  CHECK(std::is_sorted(folder.begin(), folder.end(), [](const auto& a, const auto& b) {
    return size_in(a.first) < size_in(b.first);
  }));
}

// These two check the layout, the limits and the answers, and return the cases.
oracle::Game checked_game(const Pair& pair) {
  oracle::Game game = oracle::parse_game(pair.input);
  const oracle::Order moves{"AB", "AC", "BA", "BC", "CA", "CB"};
  REQUIRE(pair.input == oracle::input_for(game));
  REQUIRE(std::is_permutation(moves.begin(), moves.end(), game.order.begin()));
  REQUIRE((game.disks >= 1 && game.disks <= 30));
  REQUIRE(pair.output == std::to_string(oracle::recursive_count(game).value()) + "\n");
  return game;
}

using Counter = std::uint64_t (*)(const oracle::Pair&);

std::vector<oracle::Pair> checked_tasks(const Pair& files, Counter count) {
  std::vector<oracle::Pair> tasks = oracle::parse_pairs(files.input);
  Pair expected;
  int number = 0;
  for (const oracle::Pair& pair : tasks) {
    REQUIRE((pair.start + pair.goal).find_first_not_of("123") == std::string::npos);
    REQUIRE(pair.start.size() <= 60);
    expected.input += oracle::input_for(pair);
    expected.output +=
        "Case " + std::to_string(++number) + ": " + std::to_string(count(pair)) + "\n";
  }
  REQUIRE((number >= 1 && number <= 100));
  REQUIRE(files.input == expected.input + "0\n");
  REQUIRE(files.output == expected.output);
  return tasks;
}

int largest_in(const std::vector<oracle::Pair>& tasks) {
  std::size_t largest = 0;
  for (const oracle::Pair& pair : tasks) largest = std::max(largest, pair.start.size());
  return static_cast<int>(largest);
}

// These two check the names as well, and return the distinct cases.
std::set<std::string> checked_shoi2008(const Folder& folder) {
  check_order(folder);
  std::set<std::string> cases;
  for (const auto& entry : folder) {
    CAPTURE(entry.first);
    REQUIRE(checked_game(entry.second).disks == size_in(entry.first));
    cases.insert(entry.second.input);
  }
  return cases;
}

std::set<std::string> checked_uva10795(const Folder& folder, Counter count) {
  check_order(folder);
  std::set<std::string> cases;
  for (const auto& entry : folder) {
    CAPTURE(entry.first);
    const std::vector<oracle::Pair> tasks = checked_tasks(entry.second, count);
    REQUIRE(largest_in(tasks) == size_in(entry.first));
    for (const oracle::Pair& pair : tasks) cases.insert(oracle::input_for(pair));
  }
  return cases;
}

// The move that comes first out of each peg.
std::string game_of(const oracle::Order& order) {
  std::map<char, char> first;
  for (const std::string& move : order) first.emplace(move[0], move[1]);
  return {first['A'], first['B'], first['C']};
}

std::string first_failure(const Folder& folder, const wrong::Program& program) {
  for (const auto& [name, pair] : folder) {
    if (program(pair.input) != pair.output) return name;
  }
  return "";
}

void check_catches_all(const Folder& folder, const std::vector<wrong::Solution>& solutions) {
  for (const wrong::Solution& solution : solutions) {
    CAPTURE(solution.mistake);
    CHECK_FALSE(first_failure(folder, solution.run).empty());
  }
}

void check_catches(const std::string& problem, const wrong::Program& right,
                   const std::vector<wrong::Solution>& solutions) {
  const Folder folder = generated({problem});
  check_catches_all(generated({problem, "--seed", "77"}), solutions);
  CHECK(first_failure(folder, right).empty());
  for (const wrong::Solution& solution : solutions) {
    const std::string failure = first_failure(folder, solution.run);
    CAPTURE(solution.mistake, failure);
    CHECK(contains(failure, solution.hint));
  }
}

std::string joined(const Folder& folder) {
  std::string text;
  for (const auto& [name, pair] : folder) text += name + pair.input + pair.output;
  return text;
}

}  // namespace

TEST_CASE("the SHOI2008 suite is legal and agrees with the oracle") {
  const Folder folder = generated({"shoi2008"});
  CHECK(folder.size() == 200);
  std::set<std::uint64_t> answers;
  for (const std::string& input : checked_shoi2008(folder)) {
    answers.insert(oracle::recursive_count(oracle::parse_game(input)).value());
  }
  // Each sequence at each n: they share f(1) = 1, and two share f(2) = 3.
  CHECK(answers.size() == 3 * 30 - 3);
}

TEST_CASE("the UVa 10795 suite is legal and agrees with the oracles") {
  const Folder folder = generated({"uva10795"});
  CHECK(folder.size() == 200);
  CHECK(checked_uva10795(folder, oracle::once_count) ==
        checked_uva10795(generated({"uva10795", "--shortest"}), oracle::minimum_count));
}

TEST_CASE("the exhaustive suites hold every input") {
  CHECK(checked_shoi2008(generated({"shoi2008", "--all"})).size() == 21600);
  const Folder folder = generated({"uva10795", "--all"});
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
            " cases have a shorter route; --shortest writes the minimum\n");
  CHECK(run({"generate", "uva10795", scratch.path("b"), "--all", "--shortest"}).err.empty());
  CHECK(run({"generate", "shoi2008", scratch.path("c"), "--upload"}).err.empty());
}

TEST_CASE("a SHOI2008 upload is shaped for scoring, and catches each wrong solution") {
  for (int seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    const Folder folder = generated({"shoi2008", "--upload", "--seed", std::to_string(seed)});
    REQUIRE(folder.size() == 20);
    std::vector<int> sizes;
    std::set<std::pair<std::string, int>> games_and_parities;
    std::set<std::string> answers;
    int past_32_bits = 0;
    for (int number = 1; number <= 20; ++number) {
      const Pair& pair = folder.at(std::to_string(number));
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
  }
}

TEST_CASE("a UVa 10795 upload grows to the limit, and catches each wrong solution") {
  for (const char* seed : {"0", "1", "2", "77"}) {
    CAPTURE(seed);
    const Folder folder = generated({"uva10795", "--upload", "--seed", seed});
    const Folder minima = generated({"uva10795", "--upload", "--seed", seed, "--shortest"});
    REQUIRE(folder.size() == 20);
    std::vector<int> sizes;
    for (int number = 1; number <= 20; ++number) {
      const std::string name = std::to_string(number);
      sizes.push_back(largest_in(checked_tasks(folder.at(name), oracle::once_count)));
      checked_tasks(minima.at(name), oracle::minimum_count);
    }
    CHECK(std::is_sorted(sizes.begin(), sizes.end()));
    CHECK((sizes.front() == 1 && sizes.back() == 60));
    check_catches_all(folder, wrong::uva10795_solutions());
    CHECK_FALSE(first_failure(minima, wrong::right_uva10795).empty());
  }
}

TEST_CASE("with no DIR, each seed gives one legal case of the next size") {
  Folder games;
  Folder tasks;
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
