#include "support/catch.hpp"
#include "support/harness.hpp"

using namespace harness;

TEST_CASE("help and version go to stdout") {
  CHECK(contains(output_of({"--help"}), "Examples:"));
  CHECK(output_of({"--version"}).substr(0, 6) == "hanoi ");
}

TEST_CASE("bad usage has status 2") {
  CHECK(error_of(2, {"--fast\x1B"}) == R"(unknown option "--fast\x1B" (see hanoi --help))");
  CHECK(error_of(2, {"a.in", "b.in"}) == R"(unexpected argument "b.in" (see hanoi --help))");
}
