#include "cli/folder.hpp"

#include "support/catch.hpp"
#include "support/harness.hpp"

using namespace harness;

TEST_CASE("progress is rewritten in place and then blanked") {
  const Scratch scratch;
  const hanoi::cli::File terminal = file_holding("");
  const hanoi::suite::Suite samples(101, {1, "probe", 1, "in\n", "out\n"});
  hanoi::cli::write_suite(samples, scratch.path("suite"), terminal.get());
  CHECK(contents_of(terminal.get()) ==
        "\r0 of 101 pairs written\r100 of 101 pairs written\r" + repeat(" ", 25) + "\r");
  CHECK(std::filesystem::exists(scratch.path("suite/001-n01-probe.out")));
}
