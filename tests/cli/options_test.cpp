#include <map>

#include "support/catch.hpp"
#include "support/harness.hpp"

using namespace harness;

namespace {

Arguments followed_by(Arguments arguments, const std::string& last) {
  arguments.push_back(last);
  return arguments;
}

// Every place where a number goes, as the arguments that come before it.
const std::vector<Arguments> kBeforeANumber{
    {"explain", "--case"},
    {"moves", "--case"},
    {"moves", "--skip"},
    {"moves", "--count"},
    {"show"},
    {"show", "0", "--case"},
    {"generate", "shoi2008", "--seed"},
    {"generate", "shoi2008", "--count"},
};

}  // namespace

TEST_CASE("help and version go to stdout") {
  CHECK(contains(output_of({"--help"}), "Examples:"));
  CHECK(output_of({"-h"}) == output_of({"--help"}));
  CHECK(output_of({"--version"}) == "hanoi 1.6.0\n");
}

TEST_CASE("bad usage has status 2") {
  CHECK(error_of(2, {"--fast\x1B"}) == R"(unknown option "--fast\x1B" (see hanoi --help))");
  const std::string path = repeat("long/", 20) + "b.in";
  CHECK(error_of(2, {"explain", "a.in", path}) ==
        "unexpected argument \"" + path + "\" (see hanoi --help)");
}

TEST_CASE("each command but plain hanoi refuses a second file, and each an unknown option") {
  for (const Arguments& command : std::vector<Arguments>{{"explain", "a.in"},
                                                         {"moves", "--count", "1", "a.in"},
                                                         {"show", "0", "a.in"},
                                                         {"--check", "a.in"},
                                                         {"generate", "uva10795", "-"}}) {
    CHECK(contains(error_of(2, followed_by(command, "b.in")), "unexpected argument \"b.in\""));
    CHECK(contains(error_of(2, followed_by(command, "--fast")), "unknown option"));
  }
}

TEST_CASE("a mistyped command is named") {
  const auto message = [](const std::string& word) {
    return "there is no command or file named \"" + word + "\" (see hanoi --help)";
  };
  CHECK(error_of(2, {"explian", "a.in"}) == message("explian"));
  CHECK(error_of(2, {"mvoes", "--count", "1"}) == message("mvoes"));
  CHECK(error_of(2, {"--shortest", "mvoes", "a.in"}) == message("mvoes"));
  CHECK(error_of(1, {"help"}) == message("help"));
}

TEST_CASE("a missing FILE or bad input has status 1, whatever the command and its flags") {
  for (const Arguments& command :
       std::vector<Arguments>{{},
                              {"--shortest"},
                              {"explain"},
                              {"explain", "--case=2"},
                              {"moves"},
                              {"moves", "--shortest", "--case=2", "--skip=1", "--count=1"},
                              {"show", "0"},
                              {"show", "0", "--shortest", "--case=2"}}) {
    CAPTURE(command);
    for (const char* file : {"nosuchfile", "no/such.in"}) {
      CHECK(contains(error_of(1, followed_by(command, file)), file));
    }
    CHECK(contains(error_of(1, command, "1 1 4"), "line 1: expected the goal peg"));
  }
  CHECK(contains(error_of(1, {"nosuchfile", "--shortest"}), "nosuchfile"));
  CHECK(contains(error_of(1, {"--check", "nosuchfile", "--shortest"}), "nosuchfile"));
}

TEST_CASE("a value may follow an equals sign") {
  CHECK(output_of({"moves", "--case=2", "--skip=1", "--count=1"}, "1 1 2  2 1 1 3 3") == "2 AC\n");
  CHECK(contains(error_of(2, {"moves", "--count=", "1"}), "must be a whole number"));
  for (const std::string flag :
       {"--shortest", "--all", "--upload", "--undisputed", "--help", "--version"}) {
    CHECK(contains(error_of(2, {flag + "=no"}), flag + " takes no value"));
  }
}

TEST_CASE("no flag or command follows two dashes") {
  CHECK(contains(error_of(1, {"--", "--help"}), "cannot read \"--help\""));
  CHECK(contains(error_of(1, {"--", "explain"}), "cannot read \"explain\""));
  CHECK(output_of({"moves", "--", "-"}, "1 1 2") == "1 AB\n");
}

TEST_CASE("each flag changes each command that takes it, and the others refuse it") {
  const std::string input = "3 3 3 1 1 1 3  2 1 1 2 2";
  const std::map<Arguments, std::string> taken{
      {{}, "--shortest"},
      {{"explain"}, "--case"},
      {{"moves"}, "--shortest --case --skip --count"},
      {{"show", "1"}, "--shortest --case"},
      // This seed gives a case with a shorter route.
      {{"generate", "uva10795", "--seed=3"},
       "--seed --count --undisputed --shortest --all --upload"},
  };
  for (const auto& entry : taken) {
    const Arguments& command = entry.first;
    for (const std::string flag : {"--shortest", "--case=2", "--skip=1", "--count=2", "--seed=2",
                                   "--all", "--upload", "--undisputed"}) {
      Arguments flagged = command;
      flagged.push_back(flag);
      const std::string name = flag.substr(0, flag.find('='));
      CAPTURE(flagged);
      if (!contains(entry.second, name)) {
        CHECK(contains(error_of(2, flagged), "does not take " + name));
      } else if (contains(entry.second, "--seed") && contains("--shortest --all --upload", name)) {
        // generate_test.cpp tries these with a DIR.
        CHECK(contains(error_of(2, flagged), "DIR is missing"));
      } else {
        CHECK(output_of(flagged, input) != output_of(command, input));
      }
    }
  }
}

TEST_CASE("a malformed or missing number is bad usage") {
  for (const Arguments& before : kBeforeANumber) {
    const std::string name = " of " + before.back();
    for (const char* number : {"", "x", "-1", "+1", "1.5", "1e3", " 1", "18446744073709551616"}) {
      CHECK(contains(error_of(2, followed_by(before, number)), name + " must be a whole number"));
    }
    CHECK(contains(error_of(2, before), name + " is missing"));
  }
  CHECK(contains(error_of(2, {"show"}), "the K of show is missing"));
  CHECK(contains(error_of(2, {"moves", "--count"}), "the M of --count is missing"));
}

// process/streams.sh tries the --count of generate, whose output would be too long to hold.
TEST_CASE("a number keeps more than 32 bits") {
  const std::string large = "4294967297";  // 2^32 + 1
  const std::string game = "2 AB BA CA BC CB AC";
  for (const Arguments& before : std::vector<Arguments>{{"explain", "--case"},
                                                        {"moves", "--case"},
                                                        {"moves", "--skip"},
                                                        {"show"},
                                                        {"show", "0", "--case"}}) {
    CHECK(contains(error_of(1, followed_by(before, large), game), large));
  }
  CHECK(output_of({"moves", "--count", large}, game) == output_of({"moves"}, game));
  for (const char* problem : {"shoi2008", "uva10795"}) {
    CHECK(lines_of(output_of({"generate", problem, "--seed", large})).front() == "17");
  }
}

TEST_CASE("a malformed number's message does not offer a 0 that would be refused") {
  const std::string rule =
      " must be a whole number with no sign, at most 18446744073709551615, not \"-1\"";
  CHECK(contains(error_of(2, {"generate", "uva10795", "--count", "-1"}), "--count" + rule));
  CHECK(contains(error_of(2, {"explain", "--case", "-1"}), "--case" + rule));
}

TEST_CASE("flags may stand anywhere") {
  CHECK(output_of({"--count", "1", "moves", "-", "--shortest"}, "3 3 3 1 1 1 3") == "3 AB\n");
  CHECK(output_of({"show", "--help"}) == output_of({"--help"}));
}

TEST_CASE("generate needs a problem, and takes one folder and one kind of suite") {
  CHECK(contains(error_of(2, {"generate"}), "the problem (shoi2008 or uva10795) is missing"));
  CHECK(contains(error_of(2, {"generate", "uva", "suite"}), "unknown problem \"uva\""));
  CHECK(contains(error_of(2, {"generate", "uva10795", "a", "--all", "--upload"}), "not go with"));
  CHECK(contains(error_of(2, {"generate", "uva10795", "a", "b"}), "unexpected argument \"b\""));
  CHECK(contains(error_of(2, {"moves", "--all"}), "moves does not take --all"));
}
