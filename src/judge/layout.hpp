/* Notices a miscounted UVa 10795 file.
 *
 * The judge's scanf ignores line ends, and so do we. One peg too few therefore shifts every later
 * case, and may still give numbers. But the judge's own layout puts each n and each row of pegs on
 * a line of its own. If the first n stands alone on its line, we take the file to be laid out that
 * way, and the first line that breaks the pattern gets a note.
 */
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "judge/tokens.hpp"

namespace hanoi::uva10795 {

using Note = std::function<void(const std::string& message)>;

enum class PartKind { N, StartRow, GoalRow };

// "n", "start" or "goal".
std::string name_of(PartKind kind);

// One of the three parts of a case: what one line holds in the judge's layout.
struct Part {
  PartKind kind;
  std::uint64_t tokens;
};
constexpr Part kOneN{PartKind::N, 1};

class Layout {
 public:
  // `first_line` is where the first n stands.
  Layout(LineNumber first_line, const Note& note)
      : note_(note), first_line_(first_line), line_(first_line) {}

  // Counts a token after the first n. `part` is what the token is being read as.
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
  void finish(const Unread& unread);

 private:
  void check_line(bool line_is_whole);

  const Note& note_;
  LineNumber first_line_;
  LineNumber line_;         // the line being counted
  Part due_ = kOneN;        // what that line should hold
  std::uint64_t held_ = 1;  // how many tokens it has held so far
  bool watching_ = true;    // until a line breaks the pattern
};

}  // namespace hanoi::uva10795
