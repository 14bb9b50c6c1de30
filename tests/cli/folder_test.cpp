#include "cli/folder.hpp"

#include <fstream>
#include <iterator>
#include <system_error>

#include "support/catch.hpp"
#include "support/harness.hpp"

using namespace harness;
using hanoi::cli::Folder;
namespace fs = std::filesystem;

TEST_CASE("a file that appears during a run is not overwritten, and no half pair stays") {
  for (const char* theirs : {"suite/a.in", "suite/a.out"}) {
    const Scratch scratch;
    {
      const Folder folder(scratch.path("suite"));
      std::ofstream(scratch.path(theirs)) << "mine";
      CHECK_THROWS_AS(folder.add("a", {1, "", 1, 0, "input\n", "output\n"}), std::system_error);
    }
    CHECK(fs::file_size(scratch.path(theirs)) == 4);
    CHECK(std::distance(fs::directory_iterator(scratch.path("suite")), {}) == 1);
  }
}

TEST_CASE("a second run is kept out of a folder, and does not disturb the first") {
  const Scratch scratch;
  const Folder first(scratch.path("suite"));
  CHECK(contains(error_of(1, {"generate", "shoi2008", scratch.path("suite")}), "another run"));
  first.add("a", {1, "", 1, 0, "in\n", "out\n"});
  CHECK(fs::file_size(scratch.path("suite/a.in")) == 3);
}
