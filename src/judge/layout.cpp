#include "judge/layout.hpp"

namespace hanoi::uva10795 {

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

  const std::string held =
      at_line(line_) + (line_is_whole ? "" : "at least ") + std::to_string(held_);
  if (due_.kind == PartKind::N) return note_(held + " values, where one n was due");
  note_(held + (held_ == 1 ? " peg" : " pegs") + ", where n is " + std::to_string(due_.tokens) +
        " and the " + name_of(due_.kind) + " row was due");
}

}  // namespace hanoi::uva10795
