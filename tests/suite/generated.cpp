#include "suite/generated.hpp"

#include <algorithm>
#include <fstream>

#include "support/catch.hpp"

namespace harness {
namespace {

namespace fs = std::filesystem;

void check_order(const SuiteFiles& folder) {
  CHECK(std::is_sorted(folder.begin(), folder.end(), [](const auto& a, const auto& b) {
    return size_in(a.first) < size_in(b.first);
  }));
}

}  // namespace

SuiteFiles generated(Arguments arguments) {
  const Scratch scratch;
  const std::string path = scratch.path("new/suite");
  arguments.insert(arguments.begin(), "generate");
  arguments.push_back(path);
  const Result result = run(arguments);
  REQUIRE(result.status == 0);
  REQUIRE((result.err.empty() || contains(result.err, "--shortest writes the minimum")));

  SuiteFiles folder;
  for (const fs::path& file : std::set<fs::path>(fs::directory_iterator(path), {})) {
    REQUIRE((file.extension() == ".in" || file.extension() == ".out"));
    SampleFiles& pair = folder[file.stem().string()];
    std::ifstream in(file, std::ios::binary);
    std::getline(in, file.extension() == ".in" ? pair.input : pair.output, '\0');
  }
  REQUIRE(contains(result.out, std::to_string(folder.size()) + " .in/.out pairs in \"" + path));
  return folder;
}

int size_in(const std::string& name) { return std::stoi(name.substr(name.find("-n") + 2)); }

oracle::Game checked_game(const SampleFiles& pair) {
  oracle::Game game = oracle::parse_game(pair.input);
  const oracle::Order moves{"AB", "AC", "BA", "BC", "CA", "CB"};
  REQUIRE(pair.input == oracle::input_for(game));
  REQUIRE(std::is_permutation(moves.begin(), moves.end(), game.order.begin()));
  REQUIRE((game.disks >= 1 && game.disks <= 30));
  REQUIRE(pair.output == std::to_string(oracle::recursive_count(game).value()) + "\n");
  return game;
}

std::vector<oracle::Pair> checked_tasks(const SampleFiles& files, Counter count) {
  std::vector<oracle::Pair> tasks = oracle::parse_pairs(files.input);
  SampleFiles expected;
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

std::set<std::string> checked_shoi2008(const SuiteFiles& folder) {
  check_order(folder);
  std::set<std::string> cases;
  for (const auto& entry : folder) {
    CAPTURE(entry.first);
    REQUIRE(checked_game(entry.second).disks == size_in(entry.first));
    cases.insert(entry.second.input);
  }
  return cases;
}

std::set<std::string> checked_uva10795(const SuiteFiles& folder, Counter count) {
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

std::string first_failure(const SuiteFiles& folder, const wrong::Program& program) {
  for (const auto& [name, pair] : folder) {
    if (program(pair.input) != pair.output) return name;
  }
  return "";
}

void check_catches_all(const SuiteFiles& folder, const std::vector<wrong::Solution>& solutions) {
  for (const wrong::Solution& solution : solutions) {
    CAPTURE(solution.mistake);
    CHECK_FALSE(first_failure(folder, solution.run).empty());
  }
}

}  // namespace harness
