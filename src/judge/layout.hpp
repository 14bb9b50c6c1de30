/* Notices a miscounted UVa 10795 file. Tokens are read as the judge's scanf reads them, so one peg
 * too few shifts every later case and still gives numbers. But if the first n stands alone on its
 * line, each line should hold one n or one whole row, and the first that does not gets a note.
 */
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "judge/tokens.hpp"

namespace hanoi::uva10795 {

using Note = std::function<void(const std::string& message)>;

// One n, or a row of pegs.
struct Part {
  const char* row;  // "start" or "goal"; null for an n
  std::uint64_t tokens;
};
constexpr Part kOneN{nullptr, 1};

class Layout {
 public:
  Layout(LineNumber first_line, const Note& note)
      : note_(note), first_line_(first_line), line_(first_line) {}

  // Counts a token after the first n. It is read as a piece of this part.
  void count(Token token, Part part) {
    if (token.text.empty()) return;
    if (token.line != line_) {
      check_line(true);
      line_ = token.line;
      due_ = part;
      held_ = 0;
    }
    ++held_;
  }

  // Checks the line on which the reading stopped.
  void finish(const Unread& unread) {
    held_ += unread.on_same_line;
    check_line(unread.line_is_whole);
  }

 private:
  void check_line(bool whole) {
    if (!watching_ || held_ == due_.tokens || (held_ < due_.tokens && !whole)) return;
    watching_ = false;
    if (line_ == first_line_) return;  // not the judge's layout
    const std::string held = at_line(line_) + (whole ? "" : "at least ") + std::to_string(held_);
    if (due_.row == nullptr) return note_(held + " values, where one n was due");
    note_(held + (held_ == 1 ? " peg" : " pegs") + ", where n is " + std::to_string(due_.tokens) +
          " and the " + due_.row + " row was due");
  }

  const Note& note_;
  LineNumber first_line_;
  LineNumber line_;
  Part due_ = kOneN;  // on line_
  std::uint64_t held_ = 1;
  bool watching_ = true;
};

}  // namespace hanoi::uva10795
