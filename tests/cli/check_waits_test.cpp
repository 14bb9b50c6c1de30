// When --check waits for a solution's output, and how much it reads after a wrong line.
#include <fstream>
#include <sstream>

#include "cli/commands.hpp"
#include "support/catch.hpp"
#include "support/report.hpp"

using namespace harness;

namespace {

using Texts = std::vector<std::string>;

const std::string kTwoCases = "1 1 2  1 1 1  0";  // 1 move, then 0

// Each is known to be wrong before its end is met.
const Texts kWrongOutputs = {
    "Case 1: 2\n",                // a wrong case
    "Case 1: 1\nCase 2: 0\nx\n",  // a line too many
    repeat("7", 201),             // a line that is too long
    repeat(" ", (1 << 20) + 1),   // endless blanks
};

// A stdout whose text shows only when it is flushed.
class Screen : public std::stringbuf {
 public:
  const std::string& shown() const { return shown_; }

 private:
  int sync() override {
    shown_ = str();
    return 0;
  }

  std::string shown_;
};

// A solution's output. A read past its text is a wait: a pipe or a terminal would block there.
class WatchedOutput : public std::stringbuf {
 public:
  WatchedOutput(const std::string& text, const Screen& screen)
      : std::stringbuf(text, std::ios::in), screen_(screen) {}

  const Texts& screen_at_each_wait() const { return screen_at_each_wait_; }

 private:
  int_type underflow() override {
    const int_type next = std::stringbuf::underflow();
    if (next == traits_type::eof()) screen_at_each_wait_.push_back(screen_.shown());
    return next;
  }

  const Screen& screen_;
  Texts screen_at_each_wait_;
};

struct WatchedRun {
  int status;
  std::string report;
  Texts screen_at_each_wait;
  std::streamsize unread_bytes;
};

WatchedRun watch_check(const std::string& text) {
  const Scratch scratch;
  const std::string file = scratch.path("a.in");
  std::ofstream(file) << kTwoCases;

  Screen screen;
  WatchedOutput output(text, screen);
  std::istream in(&output);
  std::ostream out(&screen);
  std::ostringstream err;
  const auto status = hanoi::cli::run({"--check", file}, {in, out, err});
  return {static_cast<int>(status), screen.shown(), output.screen_at_each_wait(),
          output.in_avail()};
}

}  // namespace

TEST_CASE("none of the report shows until the rest of the output has been waited for") {
  for (const std::string& wrong : kWrongOutputs) {
    CAPTURE(wrong.substr(0, 30));
    const WatchedRun watched = watch_check(wrong + "more\n");
    CHECK(watched.status == 3);
    CHECK(contains(watched.report, "a.in\": wrong "));
    CHECK(watched.screen_at_each_wait == Texts{""});
  }
}

TEST_CASE("at most 64 KiB are dropped after a wrong line") {
  for (const std::string& wrong : kWrongOutputs) {
    CAPTURE(wrong.substr(0, 30));
    const WatchedRun watched = watch_check(wrong + repeat("x\n", 32 * 1024) + "unread");
    CHECK(watched.status == 3);
    CHECK(watched.unread_bytes == 6);
  }
}

TEST_CASE("a report ends with a note only if all 64 KiB were dropped") {
  const std::string note =
      "\nYour output went on for at least another 64 KiB, so hanoi stopped reading.\n"
      "If a broken-pipe error follows, it comes from that, and is not the bug.\n";
  constexpr int kLimit = 64 * 1024;
  for (const std::string& wrong : kWrongOutputs) {
    CAPTURE(wrong.substr(0, 30));
    const std::string plain = check(kTwoCases, wrong).out;
    CHECK_FALSE(contains(plain, "stopped reading"));
    CHECK(check(kTwoCases, wrong + repeat("x", kLimit - 1)).out == plain);
    CHECK(check(kTwoCases, wrong + repeat("x", kLimit)).out == plain + note);
    CHECK(check(kTwoCases, wrong + repeat("x", kLimit + 1)).out == plain + note);
  }
}

TEST_CASE("a read that fails after a wrong line changes neither the report nor the status") {
  for (const std::string& wrong : kWrongOutputs) {
    CAPTURE(wrong.substr(0, 30));
    const Result result = check(kTwoCases, wrong, {}, Ending::ReadError);
    CHECK(result.status == 3);
    CHECK(result.out == check(kTwoCases, wrong).out);
    CHECK(result.err.empty());
  }
}

TEST_CASE("output that has ended is not read again") {
  for (const char* output : {"", "\n", "Case 1: 2", "Case 1: 2 ", "Case 1: 1", "Case 1: 1\n",
                             "Case 1: 1\nCase 2: 0", "Case 1: 1\nCase 2: 0\nx"}) {
    CAPTURE(output);
    CHECK(watch_check(output).screen_at_each_wait.size() == 1);
  }
}
