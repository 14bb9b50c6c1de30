/* The short way through a row of UVa 10795 pegs, which is where a batch spends its time.
 *
 * A getc for each byte is too slow, and reading in blocks would wait for more than was typed. But
 * k tokens have at least 2k bytes, separators included, so that many can be read in one call.
 * Digits in the judge's own layout are then taken straight from those bytes. Anything else is left
 * for Tokens, which reads the same bytes first. A string ends in a NUL, which is no digit, so
 * neither index below passes its end.
 *
 * A mistyped row can be shorter than that, and its error would wait for more input. So the first
 * lines, which may be coming from a keyboard, are all left for Tokens.
 */
#pragma once

#include <cstdio>
#include <string>

#include "judge/tokens.hpp"

namespace hanoi {

constexpr LineNumber kTypedLines = 100;

// Takes the first of `due` tokens if it is 1, 2 or 3 with a space after it. Otherwise 0.
inline int take_plain_digit(Tokens& tokens, int due) {
  if (tokens.peeked_ || tokens.line_ <= kTypedLines) return 0;
  std::string& ahead = tokens.ahead_;
  std::size_t& next = tokens.next_;
  if (next == ahead.size()) {
    ahead.resize(2 * static_cast<std::size_t>(due));
    ahead.resize(std::fread(&ahead.front(), 1, ahead.size(), tokens.in_));
    next = 0;
  }
  const int digit = ahead[next] - '0';
  if (digit < 1 || digit > 3 || ahead[next + 1] != ' ') return 0;
  next += 2;
  tokens.last_ = ' ';
  tokens.token_.line = tokens.line_;
  return digit;
}

}  // namespace hanoi
