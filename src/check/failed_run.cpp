#include "check/failed_run.hpp"

#include <string_view>

#include "judge/number.hpp"

namespace hanoi {
namespace {

enum class Failure { NoStart, Crash, Other };

// A program may return any status that it likes, so each meaning is only the usual one.
struct Meaning {
  Failure failure;
  std::string text;
};

// A shell reports the end by signal s as status 128 + s.
constexpr std::int64_t kFirstSignal = 129;
constexpr std::int64_t kLastSignal = 159;

// Windows gives a crash a code such as 0xC0000005, which PowerShell shows as -1073741819. A small
// negative status is more likely the program's own, as from `return -1`.
constexpr std::int64_t kWindowsCrashesBelow = -65536;

// These codes are no crashes: Windows gives them when it cannot load the program's DLLs.
constexpr std::int64_t kWindowsMissingDll = -1073741515;    // 0xC0000135
constexpr std::int64_t kWindowsNoEntryPoint = -1073741511;  // 0xC0000139
constexpr std::int64_t kWindowsBadImage = -1073741701;      // 0xC000007B

Meaning unknown_meaning() {
  return {Failure::Other, "Anything that it printed on stderr may say why.\n"};
}

Meaning meaning_of(std::int64_t status) {
  const std::string no_start =
      "That usually means that the program could not start. Check its name, that it\n"
      "has been built, and that you may run it.\n";
  switch (status) {
    case 124:
      return {Failure::Other, "That usually means that it ran past the time limit.\n"};
    case 126:
      return {Failure::NoStart, no_start};
    case 127:
      // What Git Bash does is known from the source of its runtime, msys2-runtime, not from a run.
      return {Failure::NoStart, no_start + "Git Bash also gives 127 for many crashes.\n"};
    case 134:
      return {Failure::Crash,
              "That usually means an abort, as from a failed assert or an uncaught exception.\n"};
    case 136:
      return {Failure::Crash, "That usually means a division by zero.\n"};
    case 137:
      return {Failure::Other,
              "That usually means that a signal killed it, often for using too much memory.\n"};
    case 139:
      return {Failure::Crash,
              "That usually means a bad memory access, as from an index out of range or an\n"
              "endless recursion.\n"};
    case kWindowsMissingDll:
      return {Failure::NoStart,
              "That usually means that Windows could not start it, as a DLL is missing.\n"
              "In C++, link with -static.\n"};
    case kWindowsNoEntryPoint:
    case kWindowsBadImage:
      return {Failure::NoStart,
              "That usually means that Windows could not start it, as it found the wrong DLL.\n"
              "In C++, link with -static.\n"};
    default:
      break;
  }
  if (kFirstSignal <= status && status <= kLastSignal) {
    return {Failure::Crash, "That usually means that a signal ended the program.\n"};
  }
  if (status < kWindowsCrashesBelow) {
    return {Failure::Crash, "A status so far below 0 usually means a crash on Windows.\n"};
  }
  return unknown_meaning();
}

}  // namespace

std::optional<FailedRun> failed_run_in(const OutputLine& line, std::uint64_t earlier_answers) {
  constexpr std::string_view kWords = "exit status ";
  const std::size_t words_at = line.text.rfind(kWords);
  if (line.kind != OutputLine::Kind::Whole || words_at == std::string::npos) return std::nullopt;

  const std::optional<std::int64_t> status =
      parse_number<std::int64_t>(line.text.substr(words_at + kWords.size()));
  if (!status || *status == 0) return std::nullopt;

  OutputLine printed = line;
  printed.text.resize(words_at);
  while (!printed.text.empty() && is_blank(printed.text.back())) printed.text.pop_back();
  const bool silent = earlier_answers == 0 && !line.follows_blank_line && words_at == 0;
  return FailedRun{*status, printed, silent};
}

std::string cause_of_failure(const FailedRun& run, Answered answered) {
  Meaning meaning = meaning_of(run.status);
  // A program that has printed something did start, whatever its status.
  if (meaning.failure == Failure::NoStart && !run.silent) meaning = unknown_meaning();

  std::string cause = "the solution failed, with exit status " + std::to_string(run.status) + ".\n";
  cause += meaning.text;
  if (answered == Answered::EveryCase) {
    cause += "The answers are right, but a judge wants status 0.\n";
  }
  if (answered == Answered::NotEveryCase && meaning.failure != Failure::NoStart) {
    cause +=
        "Unflushed output can be lost in a crash or a time-out, so the solution may\n"
        "have failed in this case or after it.\n";
  }
  if (meaning.failure == Failure::Crash) {
    cause +=
        "In C++, a build with -g -fsanitize=address -fsanitize=undefined may show the\n"
        "line of a crash, if your compiler has those sanitizers.\n";
  }
  return cause;
}

}  // namespace hanoi
