/* Splits input into tokens, in constant memory. A token ends at the first separator after it and
 * nothing beyond that is waited for, so a typed case is complete when its last line is entered.
 * A token is read to 3 bytes past its limit, since those may turn out to be a separator.
 * What plain_digits.hpp has read and not used is in ahead_ from next_ on, and is scanned first.
 */
#pragma once

#include <cstdio>
#include <cstring>
#include <stdexcept>
#include <string>

#include "judge/errors.hpp"

namespace hanoi {

constexpr std::size_t kMaxToken = 64;

struct Token {
  std::string text;  // empty at the end of input
  LineNumber line;
};

// The length of the space, comma, Ctrl-Z, U+FEFF, U+00A0, U+3000 or U+FF0C that ends text, or 0.
inline std::size_t separator_ending(const std::string& text) {
  const char last = text.back();
  if (last >= '0' && last <= 'z') return 0;
  if (last == ' ' || (last >= '\t' && last <= '\r')) return 1;
  for (const char* mark :
       {",", "\x1A", "\xEF\xBB\xBF", "\xC2\xA0", "\xE3\x80\x80", "\xEF\xBC\x8C"}) {
    const std::size_t size = std::strlen(mark);
    if (size <= text.size() && text.compare(text.size() - size, size, mark) == 0) return size;
  }
  return 0;
}

class Tokens {
 public:
  explicit Tokens(std::FILE* in) : in_(in) {}

  const Token& peek() {
    if (!peeked_) scan();
    peeked_ = true;
    return token_;
  }
  const Token& take() {
    peek();
    peeked_ = false;
    return token_;
  }
  bool at_end() { return peek().text.empty(); }

 private:
  friend int take_plain_digit(Tokens& tokens, int due);

  bool read_byte() {
    const int byte = next_ < ahead_.size() ? ahead_[next_++] & 0xFF : std::getc(in_);
    if (byte == EOF && std::ferror(in_) != 0) throw std::runtime_error("cannot read the input");
    if (byte == '\r' || (byte == '\n' && last_ != '\r')) ++line_;
    last_ = byte;
    return byte != EOF;
  }

  void scan() {
    std::string& text = token_.text;
    text.clear();
    LineNumber line = line_;
    while (text.size() < kMaxToken + 3 && read_byte()) {
      text += static_cast<char>(last_);
      const std::size_t separator = separator_ending(text);
      if (separator == 0) continue;
      text.erase(text.size() - separator);
      if (!text.empty()) break;
      line = line_;
    }
    if (!text.empty()) token_.line = line;
    if (text.size() > kMaxToken) throw Unexpected(line, "a token of at most 64 bytes", text);
  }

  std::FILE* in_;
  std::string ahead_;
  std::size_t next_ = 0;
  int last_ = 0;
  LineNumber line_ = 1;
  Token token_{"", 1};
  bool peeked_ = false;
};

}  // namespace hanoi
