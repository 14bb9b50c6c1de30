#include <fstream>

#include "support/catch.hpp"
#include "support/harness.hpp"

using namespace harness;

namespace {

const std::string kTwoCases = "1 1 2  3 3 3 1 1 1 3  0";  // 1 move, then 7 with a minimum of 5
const std::string kGame = "3 AB BC CA BA CB AC";

// Checks the output against a file that holds the input. The file's name is cut from the report.
Result check(const std::string& input, const std::string& output, Arguments flags = {},
             Ending ending = Ending::Closed) {
  const Scratch scratch;
  const std::string file = scratch.path("a.in");
  std::ofstream(file) << input;
  flags.insert(flags.end(), {"--check", file});
  Result result = run_in_pieces(flags, output, ending);
  if (result.out.empty()) return result;
  const std::string label = '"' + file + "\": ";
  REQUIRE(result.out.substr(0, label.size()) == label);
  result.out.erase(0, label.size());
  return result;
}

// The lines of a wrong answer's report, up to the working.
std::vector<std::string> report(const std::string& input, const std::string& output,
                                const Arguments& flags = {}, Ending ending = Ending::Closed) {
  const Result result = check(input, output, flags, ending);
  CAPTURE(output);
  REQUIRE(result.status == 3);
  REQUIRE(result.err.empty());
  return lines_of(result.out.substr(0, result.out.find("\n\n")));
}

std::string cause(const std::string& input, const std::string& output,
                  const Arguments& flags = {}) {
  const std::vector<std::string> lines = report(input, output, flags);
  return lines.size() > 3 ? lines[3] : "none";
}

}  // namespace

TEST_CASE("right output gets one line, whatever blanks end its lines") {
  for (const std::string& output : std::vector<std::string>{
           "Case 1: 1\nCase 2: 7\n", "Case 1: 1\nCase 2: 7", "Case 1: 1\r\nCase 2: 7\r\n",
           "Case 1: 1 \t\nCase 2: 7 \n\n \r\n", "Case 1: 1" + repeat(" ", 5000) + "\nCase 2: 7"}) {
    const Result result = check(kTwoCases, output);
    CHECK(result.status == 0);
    CHECK(result.out == "right, 2 cases\n");
    CHECK(result.err.empty());
  }
  CHECK(check(kGame, "7").out == "right, 1 case\n");
  CHECK(check("0", "\n").out == "right, 0 cases\n");
  CHECK(check(kTwoCases, "Case 1: 1\nCase 2: 5\n", {"--shortest"}).status == 0);
}

TEST_CASE("a wrong line is shown with its case, as explain gives it") {
  const Result result = check(kTwoCases, "Case 1: 1\nCase 2: 6\n");
  CHECK(result.status == 3);
  CHECK(result.out == "wrong at case 2\nExpected: \"Case 2: 7\"\nGot:      \"Case 2: 6\"\n\n" +
                          output_of({"explain", "--case", "2"}, kTwoCases));
  CHECK(report(kTwoCases, "Case 1: 2\nCase 2: 6\n")[0] == "wrong at case 1");
  CHECK(contains(check(kGame, "8").out, output_of({"explain"}, kGame)));
}

TEST_CASE("all other spacing counts") {
  for (const std::string& output : std::vector<std::string>{
           " Case 1: 1\nCase 2: 7\n", "Case 1:  1\nCase 2: 7\n", "\nCase 1: 1\nCase 2: 7\n",
           "Case 1: 1 Case 2: 7\n", "Case 1: 1\rCase 2: 7\r", "\uFEFFCase 1: 1\nCase 2: 7\n",
           "Case 1: 1" + repeat(" ", 5000) + "x\nCase 2: 7\n"}) {
    CHECK(report(kTwoCases, output)[0] == "wrong at case 1");
  }
  CHECK(report(kTwoCases, "Case 1: 1\n \nCase 2: 7\n")[2] ==
        "Got:      a blank line, then \"Case 2: 7\"");
}

TEST_CASE("a missing or extra line is wrong") {
  using Lines = std::vector<std::string>;
  for (const char* output : {"Case 1: 1", "Case 1: 1\n", "Case 1: 1\n\n \n"}) {
    CHECK(report(kTwoCases, output) == Lines{"wrong at case 2", "Expected: \"Case 2: 7\"",
                                             "Got:      the end of the output",
                                             "Cause: the output ends early."});
  }
  CHECK(report(kGame, "7\n7\n") == Lines{"wrong after case 1, the last",
                                         "Expected: the end of the output", "Got:      \"7\""});
  CHECK(report(kGame, "7\n\n\nx")[0] == "wrong after case 1, the last");
  CHECK(report("0", "Case 1: 0\n")[0] == "wrong, as there are no cases");
}

TEST_CASE("the other route's count is named as the cause") {
  CHECK(contains(cause(kTwoCases, "Case 1: 1\nCase 2: 5\n"), "that is the true minimum"));
  CHECK(contains(cause(kTwoCases, "Case 1: 1\nCase 2: 7\n", {"--shortest"}),
                 "that is the accepted count"));
}

TEST_CASE("a count cut to 32 bits is named as the cause") {
  const std::string tower = "33 " + repeat("1 ", 33) + repeat("2 ", 33);  // 2^33 - 1 moves
  CHECK(contains(cause(tower, "Case 1: 4294967295"), "cut to 32 bits"));
  CHECK(contains(cause(tower, "Case 1: -1"), "cut to 32 bits"));
  CHECK(cause(tower, "Case 1: 1") == "none");
  // 3^20 is 3486784401, which passes an int but not an unsigned.
  CHECK(contains(cause("21 AB BC CB AC BA CA", "-808182895"), "cut to 32 bits"));
}

TEST_CASE("a right number in the wrong text is named as the cause") {
  for (const char* line : {"1", "Case #1: 1", "case 1: 1", "Case 0: 1", "Case 1:1", "Case 1 1",
                           "Case 1: 1 moves", "\nCase 1: 1"}) {
    CHECK(contains(cause("1 1 2", line), "the number is right"));
  }
  CHECK(contains(cause(kGame, "Case 1: 7"), "the number is right"));
}

TEST_CASE("a 1 that is not the count is not called right") {
  for (const char* line :
       {"Case 1:", "Case 1", "case #1", "CASE 1", "Case 1: -1", "Case 1: 11", "Case 1: 2 1",
        "Case 1: 0.1", "exit status 1", "Case 1: exit status 1"}) {
    CHECK(cause("1 1 2", line) == "none");
  }
  CHECK(cause("1 1 2", "1" + repeat("x", 100) + "2") == "none");
}

TEST_CASE("the output is not waited for after its first difference") {
  CHECK(report(kTwoCases, "Case 1: 2\n", {}, Ending::StillOpen)[0] == "wrong at case 1");
  CHECK(report(kGame, "7\nx\n", {}, Ending::StillOpen)[2] == "Got:      \"x\"");
  CHECK(report(kGame, repeat("7", 101), {}, Ending::StillOpen)[2] ==
        "Got:      \"" + repeat("7", 60) + "...\"");
}

TEST_CASE("what a solution prints is quoted inert") {
  CHECK(report(kGame, "\x1B[2J\r7")[2] == R"(Got:      "\x1B[2J\x0D7")");
  CHECK(report(kGame, repeat("\x1B", 90))[2] == "Got:      \"" + repeat("\\x1B", 15) + "...\"");
}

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
  const Result result = check(kGame, "", {}, Ending::ReadError);
  CHECK(result.status == 1);
  CHECK(contains(result.err, "cannot read the solution's output"));
}

TEST_CASE("a check takes one FILE, which is not stdin") {
  CHECK(contains(error_of(2, {"--check"}), "the FILE of --check is missing"));
  CHECK(contains(error_of(2, {"--check", "a", "b"}), "unexpected argument \"b\""));
  CHECK(contains(error_of(2, {"--check", "a", "--case=1"}), "--check does not take --case"));
  for (const char* name : {"-", "/dev/stdin", "/dev/fd/0"}) {
    CHECK(contains(error_of(2, {"--check", name}), "cannot be stdin"));
  }
  for (const Arguments& arguments : std::vector<Arguments>{{"--check=show"},
                                                           {"--check", "show"},
                                                           {"--check", "--shortest", "show"},
                                                           {"--check", "--", "show"}}) {
    CHECK(contains(error_of(1, arguments), "cannot read \"show\""));
  }
}
