// The cause that --check gives for a wrong line.
#include "support/catch.hpp"
#include "support/report.hpp"

using namespace harness;
using namespace std::string_literals;

namespace {

const std::string kTask = "2  1 1  2 2  0";       // Case 1: 3
const std::string kGame = "3 AB BC CA BA CB AC";  // 7
const std::string kRightNumber =
    "the number of moves is right, and only its spelling or the text around it differs.";

std::string got_line(const std::string& input, const std::string& output) {
  return report(input, output).at(2);
}

// ASCII text as UTF-16, low byte first.
std::string widened(const std::string& text) {
  std::string wide;
  for (const char byte : text) wide += {byte, '\0'};
  return wide;
}

}  // namespace

TEST_CASE("a right number behind a slip of the label is called right") {
  for (const char* line : {"Case #1: 3", "case 1:3", "Case 0: 3", "CASE 1 : 3", "Case1: 3",
                           "Case: 3", "Case 1 3", " Case 1: 3", "Case 1:  3", "\tCase\t1\t:\t3"}) {
    CAPTURE(line);
    CHECK(cause(kTask, line) == kRightNumber);
  }
  CHECK(cause(kGame, "Case 1: 7") == kRightNumber);
  CHECK(cause(kGame, " 7") == kRightNumber);
}

TEST_CASE("a right number before a unit is called right") {
  for (const std::string unit : {" move", " moves", " step", " steps", "\tSteps", "MOVES"}) {
    CAPTURE(unit);
    CHECK(cause(kGame, "7" + unit) == kRightNumber);
    CHECK(cause(kTask, "Case 1: 3" + unit) == kRightNumber);
  }
}

TEST_CASE("a number with leading zeros is judged by its value") {
  CHECK(cause(tower(3), "Case 1: 07") == kRightNumber);
  CHECK(cause(kGame, "007") == kRightNumber);
  CHECK(cause(tower(55), "Case 1: 036028797018963967") == kRightNumber);
  CHECK(cause(tower(3), "Case 1: 08") == "none");
  CHECK(contains(cause("3  3 3 1  1 1 3", "Case 1: 05"), "equals the true minimum"));
}

TEST_CASE("output with no answer at all gets some possible reasons") {
  for (const std::string& text : {cause(kTask, ""), cause(kGame, ""), cause(kGame, "\n")}) {
    CHECK(contains(text, "ends early, before its first answer. Possible reasons include:"));
    CHECK(contains(text, "in C or C++, a freopen is left in"));
    CHECK(contains(text, "is never flushed"));
  }
  CHECK(cause(tower(1) + kTask, "Case 1: 1\n") == "the output ends early.");
}

TEST_CASE("endless blanks get no cause, since no line was read to its end") {
  for (const char* blank : {" ", "\n"}) {
    const std::string endless = repeat(blank, (1 << 20) + 2);
    CHECK(cause(kTask, endless) == "none");
    CHECK(cause(kTask, "Case 1: 3\n" + endless) == "none");
  }
}

TEST_CASE("a wrong number that shows no mistake gets no cause") {
  for (const char* line : {"Case 1: -3", "Case 1: 33", "Case 3: 4", "Case #1: 2", "Case 1: 0"}) {
    CAPTURE(line);
    CHECK(cause(kTask, line) == "none");
  }
  CHECK(cause(kGame, "8") == "none");
}

TEST_CASE("no count is read from a line that is not an answer") {
  for (const char* output : {"k=3\nCase 1: 3", "Enter n: Case 1: 3", "largest disk: 3", "n = 3",
                             "Case 3", "case #3", "Case 2: None", "3 disks", "1 -> 3"}) {
    CAPTURE(output);
    CHECK(cause(kTask, output) ==
          "this is not an answer line. The judge wants \"Case 1: \" and the count, on a line of "
          "its own. If this is a prompt or a debug line, it belongs on stderr.");
  }
  CHECK(contains(cause(kGame, "f(3)=7"), "not an answer line. The judge wants the count alone"));
  CHECK(contains(cause(tower(1) + kTask, "Case 1: 1\nk=3"), "wants \"Case 2: \" and the count"));
  // Only the start of so long a line is read, and the rest could be anything.
  CHECK(contains(cause(kTask, "Case 1: " + repeat("3", 200)), "not an answer line"));
}

TEST_CASE("a right label with no plain whole number after it is not called a debug line") {
  for (const char* rest : {"None", "nan", "inf", "1,023", "2 3", "", "\n7"}) {
    CAPTURE(rest);
    CHECK(cause(tower(3), "Case 1: " + std::string(rest)) ==
          "the label is right, but the rest of the line is not a plain whole number. The judge "
          "wants the count there, in digits only.");
  }
  CHECK(contains(cause(tower(1) + kTask, "Case 1: 1\nCase 2:"), "the label is right"));
  CHECK(contains(cause(kGame, "None"), "not an answer line"));  // SHOI2008 has no label
}

TEST_CASE("answers that run together are not called debug output") {
  for (const char* output : {"Case 1: 3Case 2: 1", "Case 1: 3 Case 2: 1", "Case 1: 3/nCase 2: 1"}) {
    CAPTURE(output);
    CHECK(cause(tower(2) + tower(1), output) ==
          "the line starts as expected, but more text follows. The judge wants \"Case 1: \" and "
          "the count, on a line of its own.");
  }
}

TEST_CASE("the line that starts as expected holds the count that was asked for") {
  const std::string task = "3  3 3 1  1 1 3";  // 7 moves, with a minimum of 5
  CHECK(contains(cause(task, "Case 1: 7."), "starts as expected"));
  CHECK(contains(cause(task, "Case 1: 5.", {"--shortest"}), "starts as expected"));
  CHECK(contains(cause(task, "Case 1: 7.", {"--shortest"}), "the label is right"));
  CHECK(contains(cause(task, "Case 1: 77."), "the label is right"));
}

TEST_CASE("a bare number has no label, and the reasons are guesses") {
  for (const char* output : {"7", "2\nCase 1: 7", "7\nCase 1: "}) {
    const std::string text = cause(tower(3), output);
    for (const char* part : {"the line has no label, and the judge wants \"Case 1: \"",
                             "Possible reasons include:", "does not print the label", "debug line",
                             "printf and cout are mixed after sync_with_stdio(false)"}) {
      CAPTURE(output, part);
      CHECK(contains(text, part));
    }
  }
}

TEST_CASE("a blank line before the answer is named") {
  for (const char* output : {"\nCase 1: 3", " \r\nCase 1: 3", "\nCase 1: 4"}) {
    CHECK(contains(cause(kTask, output), "a blank line comes first"));
  }
}

TEST_CASE("a line after the last answer gets some possible reasons") {
  const std::string reasons = cause(kTask, "Case 1: 3\nCase 2: 0\n");
  for (const char* reason : {"Possible reasons include:", "a closing 0", "eof()", "debug output"}) {
    CHECK(contains(reasons, reason));
  }
  CHECK(contains(cause(tower(1), "Case 1: 1\nx"), "a closing 0, if there is one,"));
  CHECK(contains(cause(kGame, "7\n7\n"), "in C++, a loop tests eof()"));
  CHECK_FALSE(contains(cause(kGame, "7\n7\n"), "closing 0"));  // SHOI2008 has none
}

TEST_CASE("a repeated answer gets the lead on scanf, after the one on eof()") {
  const std::string leads =
      "so it runs once more;\n"
      "  in C or C++, while (scanf(...)) never ends, since scanf gives -1 at the end;\n";
  CHECK(contains(check(kGame, "7\n7\n").out, leads));
  CHECK(contains(check(kTask, "Case 1: 3\nCase 2: 3\n").out, leads));
}

TEST_CASE("a byte-order mark is named") {
  const std::string output = "\uFEFFCase 1: 3\n";
  CHECK(contains(cause(kTask, output), "the line starts with a byte-order mark"));
  CHECK(contains(cause(kTask, output), "Luogu and Hydro reject it too"));
  CHECK_FALSE(contains(got_line(kTask, output), "ASCII"));
}

TEST_CASE("a NUL is named, with no guess at UTF-16") {
  for (const std::string& output : {"Case 1: 3\0\n"s, "Case 1: 3\n\0"s}) {
    CHECK(contains(cause(kTask, output), "the line holds a NUL byte"));
    CHECK_FALSE(contains(check(kTask, output).out, "UTF-16"));
  }
  CHECK_FALSE(contains(check(kGame, "7\0\n"s).out, "UTF-16"));
}

TEST_CASE("UTF-16 is named") {
  CHECK(contains(cause(kTask, "\xFF\xFE" + widened("Case 1: 3\r\n")), "looks like UTF-16"));
  CHECK(contains(cause(kGame, "\xFF\xFE" + widened("7\r\n")), "looks like UTF-16"));
  CHECK(contains(cause(kTask, widened("Case 1: 3\r\n")), "looks like UTF-16"));
  CHECK(contains(cause(kGame, "\xFE\xFF\0"s + "7"), "looks like UTF-16"));  // high byte first
}

TEST_CASE("a number padded as glibc pads %I64d is shown, and %lld suggested") {
  const std::string padded = "Case 1:" + repeat(" ", 64) + "3\n";
  CHECK(got_line(kTask, padded) == "Got:      \"Case 1:\", 64 spaces, \"3\"");
  CHECK(contains(cause(kTask, padded), "If you print with %I64d in C or C++, write %lld"));
  CHECK(got_line(kGame, repeat(" ", 63) + "7") == "Got:      63 spaces, \"7\"");
  CHECK(contains(cause(kGame, repeat(" ", 63) + "7"), "%lld"));
  CHECK(got_line(kTask, "Case 1:    3") == "Got:      \"Case 1:    3\"");
}

TEST_CASE("both numbers of a line may be padded") {
  const std::string padded = "Case " + repeat(" ", 63) + "1: " + repeat(" ", 63) + "3\n";
  CHECK(got_line(kTask, padded) == R"(Got:      "Case", 64 spaces, "1:", 64 spaces, "3")");
  CHECK(contains(cause(kTask, padded), "the line is padded with spaces"));
  CHECK(contains(cause(kTask, "Case " + repeat(" ", 63) + "1: 3"), "%lld"));
}

TEST_CASE("the longest count still leaves enough spaces to be called padded") {
  const std::string game = "64 AB BC CA BA CB AC";
  const std::string count = "18446744073709551615";
  CHECK(got_line(game, repeat(" ", 44) + count) == "Got:      44 spaces, \"" + count + '"');
  CHECK(contains(cause(game, repeat(" ", 44) + count), "%lld"));
  CHECK(cause(game, repeat(" ", 43) + count) == kRightNumber);
}

TEST_CASE("spaces that were not all kept are not counted") {
  CHECK_FALSE(contains(got_line(kTask, "Case 1:" + repeat(" ", 5000) + "3"), "spaces"));
}

TEST_CASE("a number written in floating point is named") {
  for (const std::string& text : {cause(kTask, "Case 1: 3.0"), cause(kTask, "Case 1: 3.000000"),
                                  cause("30 AB BA CA BC CB AC", "1.37261e+14")}) {
    CHECK(contains(text, "the number is written in floating point"));
    CHECK(contains(text, "1LL << k in C++, 1L << k in Java, and 1 << k in Python"));
    CHECK(contains(text, "In Python, / gives floating point too, so divide with //."));
  }
}

TEST_CASE("an exponent alone makes a number floating point") {
  for (const char* line : {"7e0", "7E0", "1e+06", "1e-05", "-1E+2"}) {
    CAPTURE(line);
    CHECK(contains(cause(kGame, line), "the number is written in floating point"));
  }
}

TEST_CASE("a floating-point number may be a debug line, unless it has a label") {
  CHECK(contains(cause(kGame, "0.003\n7"), "It may be a debug line, such as a timing"));
  CHECK_FALSE(contains(cause(kTask, "Case 1: 0.003"), "debug"));
}

TEST_CASE("the count that is only misspelt is the one that was asked for") {
  const std::string task = "3  3 3 1  1 1 3";  // 7 moves, with a minimum of 5
  CHECK(cause(task, "Case #1: 7") == kRightNumber);
  CHECK(cause(task, "Case #1: 5", {"--shortest"}) == kRightNumber);

  // Above 2^53, such a count must not be taken for a rounded one.
  const std::string large = "60 " + repeat("3 ", 59) + "1 " + repeat("1 ", 59) + "3";
  CHECK(cause(large, "Case #1: 1152921504606846975") == kRightNumber);
  CHECK(cause(large, "Case #1: 576460752303423489", {"--shortest"}) == kRightNumber);
}

TEST_CASE("a count cut to 32 bits is named, with the shift and the type that mend it") {
  for (const char* line : {"Case 1: 4294967295", "Case 1: -1"}) {
    CHECK(contains(cause(tower(33), line), "cut to 32 bits"));
    CHECK(contains(cause(tower(33), line), "1LL << k in C++, or 1L << k in Java"));
    CHECK(report(tower(33), line).back() ==
          "In C++, count in long long: on Windows, a long has only 32 bits.");
  }
  CHECK(cause(tower(33), "Case 1: 1") == "none");
  // 3^20 is 3486784401, which passes an int but not an unsigned.
  CHECK(contains(cause("21 AB BC CB AC BA CA", "-808182895"), "cut to 32 bits"));
}

TEST_CASE("the count that is cut to 32 bits is the one that was asked for") {
  // The accepted count is 2^34 - 1 and the minimum 2^33 + 1, so they are cut to -1 and to 1.
  const std::string task = "34 " + repeat("3 ", 33) + "1 " + repeat("1 ", 33) + "3";
  CHECK(contains(cause(task, "Case 1: -1"), "cut to 32 bits"));
  CHECK(cause(task, "Case 1: 1") == "none");
  CHECK(contains(cause(task, "Case 1: 1", {"--shortest"}), "cut to 32 bits"));
  CHECK(cause(task, "Case 1: -1", {"--shortest"}) == "none");
}

TEST_CASE("the other route's count is named, as a condition") {
  // Here a solution that reads the disks largest first prints the minimum by chance.
  const std::string task = "3  2 2 3  3 3 2  0";
  CHECK(contains(cause(task, "Case 1: 5"),
                 "equals the true minimum, which may be chance. If your solution is meant to find "
                 "the minimum, check it with --shortest."));
  CHECK(contains(cause(task, "Case 1: 7", {"--shortest"}),
                 "equals the accepted count, which may be chance. If your solution is meant to"));
}
