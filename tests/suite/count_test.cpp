// `hanoi generate PROBLEM --count M`: many cases as one input.
#include "suite/generated.hpp"
#include "support/catch.hpp"

using namespace harness;

namespace {

const std::string kLargestSeed = "18446744073709551615";

std::string generated_input(Arguments arguments, const Arguments& more) {
  arguments.insert(arguments.begin(), "generate");
  arguments.insert(arguments.end(), more.begin(), more.end());
  return output_of(arguments);
}

// The inputs of those seeds, each less its closing line, and then one closing line.
std::string joined_singles(const Arguments& arguments, int first_seed, int last_seed,
                           const std::string& closing_line) {
  std::string cases;
  for (int seed = first_seed; seed <= last_seed; ++seed) {
    const std::string single = generated_input(arguments, {"--seed", std::to_string(seed)});
    cases += single.substr(0, single.size() - closing_line.size());
  }
  return cases + closing_line;
}

void check_only_count_catches(const std::string& problem, const wrong::Program& right,
                              const std::vector<wrong::Solution>& solutions) {
  const SuiteFiles suite = generated({problem});
  const SuiteFiles upload = generated({problem, "--upload"});
  const std::string input = generated_input({problem}, {"--count", "200"});
  const std::string answers = output_of({}, input);
  REQUIRE(lines_of(answers).size() == 200);
  REQUIRE(right(input) == answers);
  for (const wrong::Solution& solution : solutions) {
    CAPTURE(solution.mistake);
    CHECK(first_failure(suite, solution.run).empty());
    CHECK(first_failure(upload, solution.run).empty());
    CHECK((solution.run(input) != answers));
  }
}

}  // namespace

TEST_CASE("generate --count joins the cases of consecutive seeds, with one closing 0") {
  const Arguments flags{"--seed", "3", "--count", "130"};
  CHECK(generated_input({"shoi2008"}, flags) == joined_singles({"shoi2008"}, 3, 132, ""));
  for (const Arguments& uva : std::vector<Arguments>{{"uva10795"}, {"uva10795", "--undisputed"}}) {
    CHECK(generated_input(uva, flags) == joined_singles(uva, 3, 132, "0\n"));
  }
}

TEST_CASE("generate --count 1 changes nothing") {
  for (const char* problem : {"shoi2008", "uva10795"}) {
    CHECK(generated_input({problem}, {"--count", "1"}) == generated_input({problem}, {}));
    CHECK(generated_input({problem, "-"}, {"--count=1", "--seed", kLargestSeed}) ==
          generated_input({problem}, {"--seed", kLargestSeed}));
  }
}

TEST_CASE("generate --count 200 catches the state bugs that pass every file of a suite") {
  check_only_count_catches("shoi2008", wrong::right_shoi2008, wrong::shoi2008_state_bugs());
  check_only_count_catches("uva10795", wrong::right_uva10795, wrong::uva10795_state_bugs());
}

TEST_CASE("a --count that cannot be met says why") {
  const auto error = [](Arguments flags) {
    flags.insert(flags.begin(), {"generate", "uva10795"});
    return error_of(2, flags);
  };
  CHECK(contains(error({"--count", "0"}), "must be at least 1"));
  CHECK(contains(error({"--count", "2", "--seed", kLargestSeed}), "would pass the largest seed"));
  CHECK(contains(error({"--count", kLargestSeed, "--seed", "2"}), "would pass the largest seed"));
  for (const char* flag : {"--all", "--upload", "--shortest"}) {
    CHECK(contains(error({"--count", "2", flag}), "--count does not go with"));
  }

  const Scratch scratch;
  CHECK(contains(error({scratch.path("suite"), "--count", "2"}), "takes no DIR"));
  CHECK_FALSE(std::filesystem::exists(scratch.path("suite")));
}
