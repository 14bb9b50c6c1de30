// Which outputs --check calls right, and its report on the others.
#include "support/report.hpp"

#include <fstream>

#include "support/catch.hpp"

using namespace harness;

namespace {

const std::string kTwoCases = "1 1 2  3 3 3 1 1 1 3  0";  // 1 move, then 7 with a minimum of 5
const std::string kGame = "3 AB BC CA BA CB AC";

// What comes between a report's working and the repeat of its findings.
std::string heading(int case_number) {
  return "\nYour output differs at case " + std::to_string(case_number) + " of \"a.in\":\n";
}

// The lines between a report's first line and its working.
std::string findings_at_top(const std::string& text) {
  const std::size_t start = text.find('\n') + 1;
  const std::size_t blank_line = text.find("\n\n") + 1;
  return text.substr(start, blank_line - start);
}

}  // namespace

TEST_CASE("right output gets one line, whatever blanks end its lines") {
  for (const std::string& output :
       std::vector<std::string>{"Case 1: 1\nCase 2: 7\n", "Case 1: 1\r\nCase 2: 7\r\n",
                                "Case 1: 1 \t\nCase 2: 7 \n\n \r\n",
                                "Case 1: 1" + repeat(" ", 5000) + "\nCase 2: 7\n"}) {
    const Result result = check(kTwoCases, output);
    CHECK(result.status == 0);
    CHECK(result.out == "right, 2 cases\n");
    CHECK(result.err.empty());
  }
  CHECK(check(kGame, "7").out == "right, 1 case\n");
  CHECK(check("0", "\n").out == "right, 0 cases\n");
  CHECK(check(kTwoCases, "Case 1: 1\nCase 2: 5\n", {"--shortest"}).status == 0);
}

TEST_CASE("right UVa output with no newline at its end gets one note, and stays right") {
  for (const char* output : {"Case 1: 1\nCase 2: 7", "Case 1: 1\r\nCase 2: 7",
                             "Case 1: 1\nCase 2: 7 ", "Case 1: 1\nCase 2: 7\r"}) {
    const Result result = check(kTwoCases, output);
    CAPTURE(output);
    CHECK(result.status == 0);
    CHECK(result.out == "right, 2 cases\n");
    CHECK(lines_of(result.err).size() == 1);
    CHECK(contains(result.err,
                   "a.in\": note: the output's last line has no newline, and UVa wants one\n"));
  }
  CHECK(contains(check(kTwoCases, "Case 1: 1\nCase 2: 5", {"--shortest"}).err, "no newline"));
}

TEST_CASE("there is no note on the last newline where no judge is known to mind") {
  for (const Result& result : {check(kGame, "7"), check(kGame + " " + kGame, "7\n7"),
                               check("0", ""), check(kTwoCases, "Case 1: 1\nCase 2: 7\n ")}) {
    CHECK(result.status == 0);
    CHECK(result.err.empty());
  }
}

TEST_CASE("a wrong line is shown with its case, as explain gives it") {
  const Result result = check(kTwoCases, "Case 1: 1\nCase 2: 6\n");
  CHECK(result.status == 3);
  const std::string findings = R"(Expected: "Case 2: 7"
Got:      "Case 2: 6"
Next step: try this case alone. If your solution then gets it right, perhaps it
fails to reset something between cases. Alone, the input is
3
3 3 1
1 1 3
0
and the right output is "Case 1: 7".
)";
  const std::string working = output_of({"explain", "--case", "2"}, kTwoCases);
  CHECK(result.out == "wrong at case 2\n" + findings + "\n" + working + heading(2) + findings);
  CHECK(report(kTwoCases, "Case 1: 2\nCase 2: 6\n")[0] == "wrong at case 1");
  CHECK(contains(check(kGame, "8").out, output_of({"explain"}, kGame)));
}

TEST_CASE("the case to try alone follows the problem and the method") {
  CHECK(contains(check("2 AB BA CA BC CB AC " + kGame, "5\n12\n").out,
                 "the input is\n3\nAB BC CA BA CB AC\nand the right output is \"7\".\n\n"));
  CHECK(contains(check(kTwoCases, "Case 1: 1\nCase 2: 6\n", {"--shortest"}).out,
                 "\n0\nand the right output is \"Case 1: 5\".\n\n"));
}

TEST_CASE("there is no next step at case 1, or beside a cause") {
  for (const char* output : {"Case 1: 2\nCase 2: 6\n", "Case 1: 1\nCase 2: 5\n", "Case 1: 1\n",
                             "Case 1: 1\nexit status 139\n", "Case 1: 1\nCase 2: 7\nCase 3: 0\n"}) {
    CAPTURE(output);
    CHECK_FALSE(contains(check(kTwoCases, output).out, "Next step"));
  }
  CHECK_FALSE(contains(check(kGame + " " + kGame, "8\n8\n").out, "Next step"));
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
  const Lines extra = report(kGame, "7\n7\n");
  CHECK(extra.at(0) == "wrong after case 1, the last");
  CHECK(extra.at(1) == "Expected: the end of the output");
  CHECK(extra.at(2) == "Got:      \"7\"");
  CHECK(report(kGame, "7\n\n\nx")[0] == "wrong after case 1, the last");
  CHECK(report("0", "Case 1: 0\n")[0] == "wrong, as there are no cases");
}

TEST_CASE("a report's first line names the case that it is about") {
  CHECK(report(kTwoCases, "Case 1: 1\nCase 2: 7\nx")[0] == "wrong after case 2, the last");
  CHECK(report(kTwoCases, "exit status 139\n")[0] == "wrong at case 1");
  CHECK(report(kTwoCases, "Case 1: 1\nexit status 139\n")[0] == "wrong at case 2");
  CHECK(report(kTwoCases, "Case 1: 1\nCase 2: 7\nexit status 139\n")[0] ==
        "wrong after case 2, the last");
}

TEST_CASE("a report's working ends with the answer that it expects") {
  const std::string task = "3  3 3 1  1 1 3  0";
  CHECK(contains(check(task, "Case 1: 6").out, "\nAnswer: 7\n" + heading(1)));
  const std::string shortest = check(task, "Case 1: 6", {"--shortest"}).out;
  CHECK(lines_of(shortest).at(1) == "Expected: \"Case 1: 5\"");
  CHECK(contains(shortest, "\nAnswer: 5\n" + heading(1)));
}

TEST_CASE("every report with a working ends with its findings again") {
  const auto ends_with_findings = [](const Result& result, int case_number) {
    CAPTURE(result.out);
    CHECK(ends_with(result.out, "\n" + heading(case_number) + findings_at_top(result.out)));
  };
  ends_with_findings(check(tower(32), "Case 1: -1\n"), 1);            // an int
  ends_with_findings(check(kTwoCases, "Case 1: 1\nCase 2: 5\n"), 2);  // the true minimum
  ends_with_findings(check(kTwoCases, ""), 1);                        // no output
  ends_with_findings(check(kGame, "8\n"), 1);                         // no cause
  ends_with_findings(check(kGame + " " + kGame, "7\n14\n"), 2);       // a next step
}

TEST_CASE("a report with no working gives its findings once") {
  for (const char* output : {"exit status 139\n", "7\n7\n", "7\nexit status 1\n"}) {
    const Result result = check(kGame, output);
    CAPTURE(output);
    CHECK(result.status == 3);
    CHECK_FALSE(contains(result.out, "Your output differs"));
    CHECK(result.out.find("Expected:") == result.out.rfind("Expected:"));
  }
}

TEST_CASE("a line that is too long is shown by its start") {
  CHECK(report(kGame, repeat("7", 201))[2] == "Got:      \"" + repeat("7", 60) + "...\"");
}

TEST_CASE("what a solution prints is quoted inert") {
  CHECK(report(kGame, "\x1B[2J\r7")[2] == R"(Got:      "\x1B[2J\x0D7")");
  CHECK(report(kGame, repeat("\x1B", 90))[2] == "Got:      \"" + repeat("\\x1B", 15) + "...\"");
}

TEST_CASE("the file's name is quoted inert, in the first line and after the working") {
  const Scratch scratch;
  const std::string file = scratch.path("a\x1B[2J\n.in");
  std::ofstream(file) << kGame;
  const std::string shown = '"' + scratch.path(R"(a\x1B[2J\x0A.in)") + '"';

  const std::string text = run({"--check", file}, "8\n").out;
  CHECK(lines_of(text).at(0) == shown + ": wrong at case 1");
  CHECK(contains(text, "\nYour output differs at case 1 of " + shown + ":\n"));
}
