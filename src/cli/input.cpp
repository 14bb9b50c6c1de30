#include "cli/input.hpp"

#include <cerrno>
#include <filesystem>
#include <system_error>

#include "cli/echo.hpp"
#include "judge/uva10795.hpp"

namespace hanoi::cli {
namespace {

// Someone may be waiting for each answer, even behind `| tee`, and stdio cannot tell when a read
// is about to block. A write per case would slow a batch down, so only this many are flushed
// singly. A terminal's own line buffering has no such limit.
constexpr CaseNumber kCasesFlushedSingly = 1000;

File open_file(const std::string& path) {
  File file(std::fopen(path.c_str(), "rb"));
  const int cause = file ? EISDIR : errno;
  if (!file || std::filesystem::is_directory(path)) {
    throw std::system_error(cause, std::generic_category(), "cannot read " + echo_path(path));
  }
  return file;
}

}  // namespace

CaseNumber read_cases(const std::string& file, const Streams& streams, const CaseVisitor& visit) {
  CaseNumber count = 0;
  const auto visit_next = [&](const Case& current) {
    const Next next = visit(++count, current);
    if (count <= kCasesFlushedSingly) flush(streams.out);
    return next == Next::Continue;
  };

  const File opened = file == "-" ? nullptr : open_file(file);
  Tokens tokens(opened ? opened.get() : streams.in);
  const DiskCount n = read_disk_count(tokens);
  const Token& second = tokens.peek();
  Move move{};
  if (shoi2008::parse_move(second.text, move)) {
    shoi2008::for_each_case(tokens, n, visit_next);
  } else if (n.value == 0 || uva10795::peg_number(second) != 0) {
    uva10795::for_each_case(tokens, n, visit_next);
  } else {
    throw Unexpected(second.line, "a move such as AB (SHOI2008) or a peg from 1 to 3 (UVa 10795)",
                     second.text);
  }
  return count;
}

}  // namespace hanoi::cli
