// The FILE and the stdin of --check.
#include "support/catch.hpp"
#include "support/report.hpp"

using namespace harness;

TEST_CASE("a bad FILE is never blamed on the solution") {
  for (const char* output : {"", "Case 1: 1\n", "Case 1: 2\n"}) {
    for (const char* input : {"", "1 1 4", "1 1 2  1 1 2  1 1"}) {
      const Result result = check(input, output);
      CHECK(result.status == 1);
      CHECK(result.out.empty());
      CHECK(contains(result.err, "a.in\": line 1: expected"));
    }
  }
  CHECK(contains(error_of(1, {"--check", "missing"}), "cannot read \"missing\""));
}

TEST_CASE("nor is a failed read of its output") {
  const Result result = check("3 AB BC CA BA CB AC", "", {}, Ending::ReadError);
  CHECK(result.status == 1);
  CHECK(contains(result.err, "cannot read the solution's output"));
}

TEST_CASE("a check takes one FILE, which is not stdin") {
  CHECK(contains(error_of(2, {"--check"}), "the FILE of --check is missing"));
  CHECK(contains(error_of(2, {"--check", "a", "b"}), "unexpected argument \"b\""));
  CHECK(contains(error_of(2, {"--check", "a.in", "a.out"}), "hanoi --check a.in < a.out"));
  for (const std::string flag :
       {"--case=1", "--skip=1", "--count=1", "--seed=1", "--all", "--upload", "--undisputed"}) {
    const std::string name = flag.substr(0, flag.find('='));
    CHECK(contains(error_of(2, {"--check", "a", flag}), "--check does not take " + name));
  }
  for (const char* name : {"-", "/dev/stdin", "/dev/fd/0", "/proc/self/fd/0"}) {
    CHECK(contains(error_of(2, {"--check", name}), "cannot be stdin"));
  }
  for (const Arguments& arguments : std::vector<Arguments>{{"--check=show"},
                                                           {"--check", "show"},
                                                           {"--check", "--shortest", "show"},
                                                           {"--check", "--", "show"}}) {
    CHECK(contains(error_of(1, arguments), "cannot read \"show\""));
  }
}
