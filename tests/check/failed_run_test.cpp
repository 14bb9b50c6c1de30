// What --check says when the README's loops report a solution's exit status.
#include <map>

#include "support/catch.hpp"
#include "support/report.hpp"

using namespace harness;

namespace {

const std::string kTwoCases = "2  1 1  2 2    1  1  2    0";  // 3 moves, then 1
const std::string kLostOutput = "may have failed in this case or after it";
const std::string kRightAnswers = "The answers are right, but a judge wants status 0.";
const std::string kSanitizers = "-g -fsanitize=address -fsanitize=undefined";
const std::vector<std::string> kNoStart{"126", "127", "-1073741515", "-1073741511", "-1073741701"};

std::string cause_for(const std::string& status) {
  return cause(kTwoCases, "exit status " + status + "\n");
}

}  // namespace

TEST_CASE("a failed run is reported with no working") {
  CHECK(check(kTwoCases, "exit status 136\n").out ==
        "wrong at case 1\n"
        "Expected: \"Case 1: 3\"\n"
        "Got:      \"exit status 136\"\n"
        "Cause: the solution failed, with exit status 136.\n"
        "That usually means a division by zero.\n"
        "Unflushed output can be lost in a crash or a time-out, so the solution may\n"
        "have failed in this case or after it.\n"
        "In C++, a build with -g -fsanitize=address -fsanitize=undefined may show the\n"
        "line of a crash, if your compiler has those sanitizers.\n");
}

TEST_CASE("the usual exit statuses are named") {
  const std::map<std::string, std::string> meanings{
      {"124", "time limit"},
      {"126", "could not start"},
      {"127", "could not start"},
      {"128", "printed on stderr"},
      {"129", "a signal ended the program"},
      {"132", "a signal ended the program"},
      {"133", "a signal ended the program"},
      {"134", "an abort"},
      {"135", "a signal ended the program"},
      {"136", "a division by zero"},
      {"137", "killed it, often for using too much memory"},
      {"139", "a bad memory access"},
      {"159", "a signal ended the program"},
      {"160", "printed on stderr"},
      {"-1073741515", "a DLL is missing. In C++, link with -static."},
      {"-1073741511", "found the wrong DLL. In C++, link with -static."},
      {"-1073741701", "found the wrong DLL. In C++, link with -static."},
      {"-1073741819", "a crash on Windows"},
      {"1", "printed on stderr"},
      {"255", "printed on stderr"},
      {"-1", "printed on stderr"},
  };
  for (const auto& [status, meaning] : meanings) {
    const std::string text = cause_for(status);
    CAPTURE(text);
    CHECK(contains(text, "the solution failed, with exit status " + status + "."));
    CHECK(contains(text, meaning));
  }
}

TEST_CASE("only a crash gets the advice to use sanitizers") {
  for (const char* status : {"132", "134", "136", "139", "-1073741819"}) {
    CHECK(contains(cause_for(status), kSanitizers));
  }
  for (const char* status :
       {"1", "124", "127", "137", "-1073741515", "-1073741511", "-1073741701"}) {
    CHECK_FALSE(contains(cause_for(status), kSanitizers));
  }
}

TEST_CASE("lost output is mentioned unless the program never started") {
  for (const char* status : {"1", "124", "139"}) CHECK(contains(cause_for(status), kLostOutput));
  for (const std::string& status : kNoStart) {
    CHECK_FALSE(contains(cause_for(status), kLostOutput));
  }
}

TEST_CASE("a program that has printed anything is not said to have failed to start") {
  for (const std::string& status : kNoStart) {
    const std::string words = "exit status " + status;
    for (const char* start : {" ", "\n", "Case", "Case 1: 3\n", "Case 1: 3\nCase 2: 1\n"}) {
      const std::string text = cause(kTwoCases, start + words);
      CAPTURE(start, text);
      CHECK_FALSE(contains(text, "could not start"));
      CHECK(contains(text, "printed on stderr"));
    }
    CHECK(contains(cause("0", words), "could not start"));
  }
}

TEST_CASE("a silent 127 may also be a crash in Git Bash") {
  CHECK(contains(cause_for("127"), "Git Bash also gives 127 for many crashes."));
  CHECK_FALSE(contains(cause_for("126"), "Git Bash"));
}

TEST_CASE("a status glued to half a line is still a failed run") {
  for (const char* start : {"Case 1", "Case 1: ", "Case 1: 3", "Case 1: 3\nCase 2:", "\n"}) {
    const std::string output = start + std::string("exit status 139\n");
    CAPTURE(output);
    CHECK(contains(cause(kTwoCases, output), "a bad memory access"));
    CHECK(contains(cause(kTwoCases, output), kLostOutput));
    CHECK_FALSE(contains(cause(kTwoCases, output), kRightAnswers));
    CHECK_FALSE(contains(check(kTwoCases, output).out, "Answer:"));
  }
}

TEST_CASE("a failure after the last right answer says that the answers are right") {
  for (const char* ending : {"\nexit status 1\n", "\r\nexit status 1\r\n", "exit status 1\n",
                             " \texit status 1\n", "\n\n exit status 1\n"}) {
    const std::string text = cause(kTwoCases, "Case 1: 3\nCase 2: 1" + std::string(ending));
    CHECK(contains(text, kRightAnswers));
    CHECK_FALSE(contains(text, kLostOutput));
  }
  CHECK_FALSE(contains(cause(kTwoCases, "Case 1: 3\nCase 2: 2exit status 1\n"), kRightAnswers));
  CHECK_FALSE(contains(cause("0", "exit status 127\n"), kRightAnswers));
  CHECK(contains(cause("3 3 3 1 1 1 3", "Case 1: 5exit status 1", {"--shortest"}), kRightAnswers));
}

TEST_CASE("the answers are not called right when more text follows them") {
  const std::string text = cause(tower(3) + "0", "Case 1: 7\nCase 2: 0exit status 1\n");
  CHECK(contains(text, "the solution failed, with exit status 1."));
  CHECK_FALSE(contains(text, kRightAnswers));
  CHECK_FALSE(contains(text, kLostOutput));
}

TEST_CASE("other text about a status is no failed run") {
  for (const char* line : {"exit status", "exit status 0", "exit status 1 of 2", "exit status x"}) {
    CHECK(contains(cause(kTwoCases, line), "not an answer line"));
  }
}
