/* Splits input into tokens, in constant memory. A token is a run of bytes between separators.
 *
 * Input is copied into a private buffer, the block. There is no refill until the token at hand
 * needs more bytes, and a refill waits for no more than the end of that token. So a typed case is
 * answered, and a bad token is refused, as soon as the separator after it has arrived.
 *
 * A refill also adds the further bytes that the source says have arrived. Under libstdc++ that can
 * fill the block. Under libc++, stdin never says so, and is read about one token at a time.
 */
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <streambuf>
#include <string>
#include <string_view>

#include "judge/input_error.hpp"

namespace hanoi {

struct Token {
  std::string_view text;  // empty at the end of input; valid until the next read
  LineNumber line;        // at the end of input, that of the last token
};

// What has already arrived after the last token taken.
struct Unread {
  std::optional<LineNumber> first_line;  // where the next token is, if there is one
  std::uint64_t on_same_line = 0;        // how many more tokens the last token's line holds
  bool line_is_whole = false;            // whether the end of that line has arrived
};

class Tokens {
 public:
  // `before_refill` is called before each read that may wait. A failed read throws
  // std::ios::failure.
  Tokens(std::streambuf& source, std::function<void()> before_refill)
      : source_(source), before_refill_(std::move(before_refill)) {}
  Tokens(const Tokens&) = delete;
  Tokens& operator=(const Tokens&) = delete;

  // The next token, which stays unread.
  Token peek() {
    std::string_view text = scan();
    if (reaches_end_of_block(text) || text.size() > kLongest) text = complete_token();
    return {text, line_};
  }

  Token take() {
    const Token token = peek();
    next_ += token.text.size();
    taken_line_ = token.line;
    return token;
  }

  // Ends the reading, and looks at up to one block of the input that is left. It never waits.
  Unread stop();

 private:
  static constexpr std::size_t kLongest = 64;  // bytes in a token

  // White space, a comma or Ctrl-Z. A separator of several bytes becomes spaces as it arrives.
  static constexpr std::array<bool, 256> kSeparates = [] {
    std::array<bool, 256> table{};
    for (const char byte : std::string_view(" \t\n\v\f\r,\x1A")) {
      table[static_cast<unsigned char>(byte)] = true;
    }
    return table;
  }();
  static bool separates(char byte) { return kSeparates[static_cast<unsigned char>(byte)]; }

  // Passes over separators, and returns as much of the next token as the block holds.
  std::string_view scan() {
    // The block is a std::string, so it ends in a NUL. That is no separator, and stops this loop.
    const char* first = next_;
    for (; separates(*first); ++first) {
      if (*first == '\r' || (*first == '\n' && first[-1] != '\r')) ++line_;
    }
    const char* last = first;
    while (last != end_ && !separates(*last)) ++last;
    next_ = first;
    return {first, static_cast<std::size_t>(last - first)};
  }

  bool reaches_end_of_block(std::string_view scanned) const {
    return next_ + scanned.size() == end_;
  }

  std::string_view complete_token();
  void refill();
  void drop_read_bytes();
  void wait_for_end_of_token();
  bool append_ready_bytes();
  void prepare_block();

  std::streambuf& source_;
  std::function<void()> before_refill_;
  // The block always opens with one byte that has been read, so an LF can look back for its CR.
  std::string block_ = " ";
  const char* end_ = block_.data() + block_.size();
  const char* next_ = end_;    // the first unread byte
  bool ended_ = false;         // whether the source has said that it holds no more
  LineNumber line_ = 1;        // the line of next_
  LineNumber taken_line_ = 1;  // the line of the last token taken
};

}  // namespace hanoi
