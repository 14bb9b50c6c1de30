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

TEST_CASE("what a killed run left is refused with a remedy, and the remedy works") {
  const Scratch scratch;
  const Arguments generate{"generate", "shoi2008", scratch.path("suite"), "--upload"};
  fs::create_directories(scratch.path("suite/.unfinished"));
  CHECK(contains(error_of(1, generate), "delete .unfinished"));
  fs::remove(scratch.path("suite/.unfinished"));
  CHECK(contains(output_of(generate), "Wrote 20 cases"));
  CHECK_FALSE(contains(error_of(1, generate), ".unfinished"));
}

TEST_CASE("the .out is placed first, so that no stop can leave an .in alone") {
  const Scratch scratch;
  const Folder folder(scratch.path("suite"));
  std::ofstream(scratch.path("suite/a.in")) << "mine";
  std::ofstream(scratch.path("suite/a.out")) << "mine";
  std::string refusal;
  try {
    folder.add("a", {});
  } catch (const std::system_error& error) {
    refusal = error.what();
  }
  CHECK(contains(refusal, "a.out"));
}

TEST_CASE("a file that cannot be renamed into place is an error, not a missing pair") {
  const Scratch scratch;
  const Folder folder(scratch.path("suite"));
  // The drafts can be written, but there is no suite/sub to take them.
  fs::create_directory(scratch.path("suite/.unfinished/sub"));
  CHECK_THROWS_AS(folder.add("sub/a", {}), std::system_error);
  CHECK(fs::exists(scratch.path("suite/.unfinished/sub/a.out")));
}

#ifndef _WIN32
TEST_CASE("a link that leads nowhere is not overwritten either") {
  const Scratch scratch;
  const Folder folder(scratch.path("suite"));
  fs::create_symlink("nowhere", scratch.path("suite/a.in"));
  CHECK_THROWS_AS(folder.add("a", {}), std::system_error);
  CHECK(fs::is_symlink(scratch.path("suite/a.in")));
}
#endif
