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
  REQUIRE(result.err.empty());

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

// Checks layout, limits, names and answers, and returns the distinct cases.
std::set<std::string> checked_shoi2008(const Folder& folder) {
  check_order(folder);
  const oracle::Order moves = oracle::all_orders().front();
  std::set<std::string> cases;
  for (const auto& entry : folder) {
    CAPTURE(entry.first);
    const oracle::Game game = oracle::parse_game(entry.second.input);
    REQUIRE(entry.second.input == oracle::input_for(game));
    REQUIRE(std::is_permutation(moves.begin(), moves.end(), game.order.begin()));
    REQUIRE((game.disks >= 1 && game.disks <= 30 && game.disks == size_in(entry.first)));
    REQUIRE(entry.second.output == std::to_string(oracle::recursive_count(game).value()) + "\n");
    cases.insert(entry.second.input);
  }
  return cases;
}

std::set<std::string> checked_uva10795(const Folder& folder,
                                       std::uint64_t (*count)(const oracle::Pair&)) {
  check_order(folder);
  std::set<std::string> cases;
  for (const auto& entry : folder) {
    CAPTURE(entry.first);
    Pair expected;
    int number = 0;
    int largest = 0;
    for (const oracle::Pair& pair : oracle::parse_pairs(entry.second.input)) {
      REQUIRE((pair.start + pair.goal).find_first_not_of("123") == std::string::npos);
      largest = std::max(largest, static_cast<int>(pair.start.size()));
      expected.input += oracle::input_for(pair);
      expected.output +=
          "Case " + std::to_string(++number) + ": " + std::to_string(count(pair)) + "\n";
      cases.insert(oracle::input_for(pair));
    }
    REQUIRE((number >= 1 && number <= 100 && largest <= 60 && largest == size_in(entry.first)));
    REQUIRE(entry.second.input == expected.input + "0\n");
    REQUIRE(entry.second.output == expected.output);
  }
  return cases;
}

std::string first_failure(const Folder& folder, const wrong::Program& program) {
  for (const auto& [name, pair] : folder) {
    if (program(pair.input) != pair.output) return name;
  }
  return "";
}

void check_catches(const std::string& problem, const wrong::Program& right,
                   const std::vector<wrong::Solution>& solutions) {
  const Folder folder = generated({problem});
  const Folder reseeded = generated({problem, "--seed", "77"});
  CHECK(first_failure(folder, right).empty());
  for (const wrong::Solution& solution : solutions) {
    const std::string failure = first_failure(folder, solution.run);
    CAPTURE(solution.mistake, failure);
    CHECK(contains(failure, solution.hint));
    CHECK_FALSE(first_failure(reseeded, solution.run).empty());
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
