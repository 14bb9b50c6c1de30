#include "judge/layout.hpp"

#include "judge/number.hpp"

namespace hanoi::uva10795 {
namespace {

std::string describe(Part part) {
  if (part.kind == PartKind::N) return "one " + name_of(part.kind);
  return "the " + name_of(part.kind) + " row of " + counted(part.tokens, "peg");
}

}  // namespace

std::string name_of(PartKind kind) {
  if (kind == PartKind::N) return "n";
  return kind == PartKind::StartRow ? "start" : "goal";
}

void Layout::finish(const Unread& unread) {
  held_ += unread.on_same_line;
  check_line(unread.line_is_whole);
}

void Layout::check_line(bool line_is_whole) {
  if (!watching_ || held_ == due_.tokens) return;
  if (held_ < due_.tokens && !line_is_whole) return;  // the rest may be on its way
  watching_ = false;
  if (line_ == first_line_) return;  // the file is not in the judge's layout

  // The line may hold a closing 0 or a comment, so its tokens are not called pegs.
  note_(at_line(line_) + (line_is_whole ? "" : "at least ") + counted(held_, "item") + ", where " +
        describe(due_) + " was due");
}

}  // namespace hanoi::uva10795
