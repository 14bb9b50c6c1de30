/* Splits input into tokens, in constant memory. A token ends at the first separator after it and
 * nothing beyond that is waited for, so a typed case is complete when its last line is entered.
 * A token lives in a fixed array: appending to a std::string takes most of the time of a batch.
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
  char bytes[kMaxToken + 3];  // with room to recognise a separator
  std::size_t size;           // 0 at the end of input
  LineNumber line;
  std::string text() const { return {bytes, size}; }
};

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
  bool at_end() { return peek().size == 0; }

 private:
  // The length of the comma, Ctrl-Z, U+FEFF, U+00A0, U+3000 or U+FF0C that ends the bytes, or 0.
  std::size_t separator_ending(std::size_t size) const {
    for (const char* mark :
         {",", "\x1A", "\xEF\xBB\xBF", "\xC2\xA0", "\xE3\x80\x80", "\xEF\xBC\x8C"}) {
      const std::size_t length = std::strlen(mark);
      if (length <= size && std::memcmp(&token_.bytes[size - length], mark, length) == 0) {
        return length;
      }
    }
    return 0;
  }

  void scan() {
    std::size_t size = 0;
    LineNumber line = line_;
    while (size < sizeof token_.bytes) {
      const int byte = std::getc(in_);
      const int previous = last_;
      last_ = byte;
      if (byte >= '0' && byte <= 'z') {
        token_.bytes[size++] = static_cast<char>(byte);
      } else if (byte == ' ') {
        if (size > 0) break;
      } else if (byte >= '\t' && byte <= '\r') {
        if (byte == '\r' || (byte == '\n' && previous != '\r')) ++line_;
        if (size > 0) break;
        line = line_;
      } else if (byte == EOF) {
        if (std::ferror(in_) != 0) throw std::runtime_error("cannot read the input");
        break;
      } else {
        token_.bytes[size++] = static_cast<char>(byte);
        const std::size_t length = separator_ending(size);
        size -= length;
        if (length > 0 && size > 0) break;
      }
    }
    token_.size = size;
    if (size > 0) token_.line = line;
    if (size > kMaxToken) throw Unexpected(line, "a token of at most 64 bytes", token_.text());
  }

  std::FILE* in_;
  int last_ = 0;
  LineNumber line_ = 1;
  Token token_{{}, 0, 1};
  bool peeked_ = false;
};

}  // namespace hanoi
