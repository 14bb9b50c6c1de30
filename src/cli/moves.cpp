// `hanoi moves`: one move a line.
#include <array>
#include <charconv>
#include <system_error>

#include "cli/commands.hpp"
#include "cli/seek.hpp"

namespace hanoi::cli {
namespace {

constexpr std::size_t kLinesPerWrite = 8192;
constexpr std::size_t kLongestLine = sizeof "64 AB\n" - 1;

// name_of(step) and a newline, without a string per move.
char* append_line(char* end, Step step) {
  end = std::to_chars(end, end + 2, step.disk).ptr;
  for (const char byte : {' ', name_of(step.move.from), name_of(step.move.to), '\n'}) *end++ = byte;
  return end;
}

void list(Walk& walk, Count count, std::FILE* out) {
  std::array<char, kLinesPerWrite * kLongestLine> block{};
  while (count > 0 && !walk.at_end()) {
    char* end = block.data();
    for (std::size_t line = 0; line < kLinesPerWrite && count > 0 && !walk.at_end(); ++line) {
      end = append_line(end, walk.next());
      --count;
    }
    write(out, {block.data(), static_cast<std::size_t>(end - block.data())});
  }
  flush(out);
}

}  // namespace

void moves(const Options& options, const Streams& streams) {
  Walk walk = seek(options, streams);
  try {
    list(walk, options.count, streams.out);
  } catch (const std::system_error& error) {
    // A reader such as `head` has had enough. Unless it is ignored, SIGPIPE ends us before this.
    if (error.code() != std::errc::broken_pipe) throw;
    std::clearerr(streams.out);
  }
}

}  // namespace hanoi::cli
