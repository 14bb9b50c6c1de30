#include "cli/folder.hpp"

#include <sstream>

#include "support/catch.hpp"
#include "support/harness.hpp"

using namespace harness;

TEST_CASE("progress is rewritten in place and then blanked") {
  const Scratch scratch;
  std::ostringstream terminal;
  const hanoi::suite::Suite samples(101, {1, "probe", 1, "in\n", "out\n"});
  hanoi::cli::write_suite(samples, scratch.path("suite"), &terminal);
  CHECK(terminal.str() ==
        "\r0 of 101 pairs written\r100 of 101 pairs written\r" + repeat(" ", 25) + "\r");
  CHECK(std::filesystem::exists(scratch.path("suite/001-n01-probe.out")));
}
