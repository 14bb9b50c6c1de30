#include <random>

#include "oracles/uva10795.hpp"
#include "support/catch.hpp"
#include "support/harness.hpp"

using namespace harness;
using std::to_string;

namespace {

// With --shortest, so that the note on shorter routes stays out.
std::string notes(const std::string& input) { return run_in_pieces({"--shortest"}, input).err; }

using Lines = std::vector<std::string>;

// Four cases in the judge's layout, without the closing 0.
Lines clean_lines(std::mt19937_64& random) {
  std::string text;
  for (int i = 0; i < 4; ++i) {
    text += oracle::input_for(oracle::random_pair(random, static_cast<int>(2 + random() % 59)));
  }
  return lines_of(text);
}

std::string joined(const Lines& lines, const std::string& line_end) {
  std::string text;
  for (const std::string& line : lines) text += line + line_end;
  return text + "0" + line_end;
}

// The first line on stderr opens like this, and no other line is a note on a miscount.
void require_note(const Lines& lines, std::size_t index, const std::string& held) {
  for (const std::string end : {"\n", "\r\n", "\r", " \n\n"}) {
    const std::size_t number = end == " \n\n" ? 2 * index + 1 : index + 1;
    const std::string err = run({"--shortest"}, joined(lines, end)).err;
    const std::string opening = "hanoi: note: line " + to_string(number) + ": " + held;
    CAPTURE(lines, err);
    REQUIRE(err.substr(0, opening.size()) == opening);
    REQUIRE(err.find("was due") == err.rfind("was due"));
  }
}

}  // namespace

TEST_CASE("a miscount gets a note, and the answers that scanf would give") {
  CHECK(run_in_pieces({}, "3\n1 1 1\n2 2\n3\n1 2 1\n1 1 3\n0\n").out ==
        "Case 1: 4\nCase 2: 1\nCase 3: 1\n");
  CHECK(notes("3\n1 1 1\n2 2\n3\n1 2 1\n1 1 3\n0\n") ==
        "hanoi: note: line 3: 2 items, where the goal row of 3 pegs was due\n");
  CHECK(notes("2\n3\n1 1 1\n2 2 2\n3\n1 2 3\n3 2 1\n") ==
        "hanoi: note: line 2: 1 item, where the start row of 2 pegs was due\n");
  CHECK(notes("1\n1\n2\n1 1 3\n0\n") == "hanoi: note: line 4: 3 items, where one n was due\n");
}

TEST_CASE("a closing 0 or a comment is not called a peg") {
  CHECK(notes("1\n1\n2 0\n") ==
        "hanoi: note: line 3: 2 items, where the goal row of 1 peg was due\n");
  CHECK(contains(notes("3\n1 1 1 # start\n2 2 2\n"),
                 "line 2: 5 items, where the start row of 3 pegs was due\n"));
}

TEST_CASE("a miscount gets its note before an error") {
  CHECK(notes("3\n1 1 1 1\n2 2 2\n0\n") ==
        "hanoi: note: line 2: 4 items, where the start row of 3 pegs was due\n"
        "hanoi: line 4: expected the start peg of disk 1 (1 to 3), found \"0\"\n");
  CHECK(contains(notes("3\n1 1 1\n2 2"), "note: line 3: 2 items"));
  CHECK(contains(notes("2\n1 9 1 " + repeat("1", 70) + "\n"), "note: line 2: 4 items"));
  CHECK_FALSE(contains(notes("3\n1 9 1\n2 2 2\n"), "note"));
}

TEST_CASE("a line that is still arriving is not called short") {
  CHECK_FALSE(contains(run_in_pieces({}, "3\n1 9 ", Ending::StillOpen).err, "note"));
  CHECK(contains(run_in_pieces({}, "2\n1 9 1 ", Ending::StillOpen).err, "2: at least 3 items"));
}

TEST_CASE("every command notes a miscount, as far as it reads") {
  const std::string input = "1\n1\n2\n2\n1 1\n2 2 2\n0\n";
  for (const Arguments& command :
       {Arguments{"explain"}, {"moves", "--case", "2"}, {"show", "0", "--case", "2"}}) {
    CHECK(contains(run_in_pieces(command, input).err, "note: line 6: 3 items"));
  }
  CHECK(run_in_pieces({"moves"}, input).err.empty());
}

TEST_CASE("seeded miscounts of each kind are noted at their line") {
  std::mt19937_64 random(9);
  for (int trial = 0; trial < 200; ++trial) {
    const Lines clean = clean_lines(random);
    const std::size_t n_line = 3 * (random() % 4);
    const std::size_t row = n_line + 1 + random() % 2;
    const std::size_t n = std::stoul(clean[n_line]);
    const auto with = [&](std::size_t index, const std::string& line) {
      Lines lines = clean;
      lines[index] = line;
      return lines;
    };
    const auto without = [&](std::size_t index) {
      Lines lines = clean;
      lines.erase(lines.begin() + static_cast<std::ptrdiff_t>(index));
      return lines;
    };
    const std::string row_of = to_string(n) + " items, where the start row of ";

    require_note(with(row, clean[row].substr(2)), row, to_string(n - 1) + " item");
    require_note(with(row, clean[row] + " 1"), row, to_string(n + 1) + " items");
    require_note(with(n_line, to_string(n + 1)), n_line + 1, row_of + to_string(n + 1));
    require_note(with(n_line, to_string(n - 1)), n_line + 1, row_of + to_string(n - 1));
    require_note(without(row), n_line + 2, "1 item, where the goal row of " + to_string(n));
    if (n_line > 0) require_note(without(n_line), n_line, to_string(n) + " items");

    REQUIRE(run({"--shortest"}, joined(clean, "\r\n\r\n")).err.empty());
    REQUIRE(run({"--shortest"}, joined(clean, " ")).err.empty());
  }
}

TEST_CASE("a case a line gets no note") { CHECK(notes("2 1 1 2 2\n1 1 3\n0\n").empty()); }

TEST_CASE("text after the closing 0 gets a note, and is not waited for") {
  const std::string closed = "1\n1\n2\n0\n";
  for (const std::string& after : {closed, std::string("\xFF"), repeat("x", 100)}) {
    const Result result = run_in_pieces({}, closed + "\n" + after, Ending::StillOpen);
    CHECK(result.status == 0);
    CHECK(result.out == "Case 1: 1\n");
    CHECK(result.err == "hanoi: note: line 6: text after the closing 0 was not read\n");
  }
  CHECK(notes("1 1 2 0 more") == "hanoi: note: line 1: text after the closing 0 was not read\n");
  for (const char* blank : {"", "\r\n\x1A", "\u3000", "\xE3\x80"}) {
    CHECK(run_in_pieces({}, closed + blank, Ending::StillOpen).err.empty());
  }
  CHECK(run_in_pieces({}, "0\n", Ending::StillOpen).status == 0);
}
