#include "check/failed_run.hpp"

#include <string_view>

#include "judge/number.hpp"

namespace hanoi {
namespace {

enum class Failure { TimeOut, Crash, NoStart, Unknown };

// A program may return any status that it likes, so each meaning is only the usual one.
struct Meaning {
  Failure failure;
  const char* text;
};

// Windows gives a crash a code such as 0xC0000005, which PowerShell shows as -1073741819. A small
// negative status is more likely the program's own, as from `return -1`.
constexpr std::int64_t kWindowsCrashesBelow = -65536;

Meaning meaning_of(std::int64_t status) {
  switch (status) {
    case 124:
      return {Failure::TimeOut, "That usually means that it ran past the time limit.\n"};
    case 126:
    case 127:
      return {Failure::NoStart,
              "That usually means that the program could not start. Check its name, that it\n"
              "has been built, and that you may run it.\n"};
    case 134:
      return {Failure::Crash,
              "That usually means an abort, as from a failed assert or an uncaught exception.\n"};
    case 136:
      return {Failure::Crash, "That usually means a division by zero.\n"};
    case 139:
      return {Failure::Crash,
              "That usually means a bad memory access, as from an index out of range or an\n"
              "endless recursion.\n"};
    default:
      break;
  }
  if (status < kWindowsCrashesBelow) {
    return {Failure::Crash, "That usually means a crash on Windows.\n"};
  }
  return {Failure::Unknown, "Anything that it printed on stderr may say why.\n"};
}

}  // namespace

std::optional<FailedRun> failed_run_in(const OutputLine& line) {
  constexpr std::string_view kWords = "exit status ";
  const std::size_t words_at = line.text.rfind(kWords);
  if (line.kind != OutputLine::Kind::Whole || words_at == std::string::npos) return std::nullopt;

  const std::optional<std::int64_t> status =
      parse_number<std::int64_t>(line.text.substr(words_at + kWords.size()));
  if (!status || *status == 0) return std::nullopt;

  OutputLine printed = line;
  printed.text.resize(words_at);
  while (!printed.text.empty() && is_blank(printed.text.back())) printed.text.pop_back();
  return FailedRun{*status, printed};
}

std::string cause_of_failure(std::int64_t status, Answered answered) {
  const Meaning meaning = meaning_of(status);
  std::string cause = "the solution failed, with exit status " + std::to_string(status) + ".\n";
  cause += meaning.text;
  if (answered == Answered::EveryCase) {
    cause += "The answers are right, but a judge wants status 0.\n";
  }
  if (answered == Answered::NotEveryCase && meaning.failure != Failure::NoStart) {
    cause +=
        "Unflushed output is lost in a crash or a time-out, so the fault may be in this\n"
        "case or a later one.\n";
  }
  if (meaning.failure == Failure::Crash) {
    cause +=
        "In C++, a build with -g -fsanitize=address,undefined may show the line, if your\n"
        "compiler has those sanitizers.\n";
  }
  return cause;
}

}  // namespace hanoi
