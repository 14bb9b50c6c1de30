/* Splits input into tokens, in constant memory.
 *
 * Bytes come through a private block. A refill takes what is ready, and waits only when nothing is.
 * It happens only when the token at hand cannot be told without more bytes, so a typed case is
 * complete, and a bad token is refused, as soon as the separator after it has arrived.
 */
#pragma once

#include <array>
#include <charconv>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <streambuf>
#include <string>
#include <string_view>
#include <system_error>

namespace hanoi {

using LineNumber = std::uint64_t;

struct Token {
  std::string_view text;  // empty at the end of input; valid until the next read
  LineNumber line;        // at the end of input, that of the last token
};

inline std::string at_line(LineNumber line) { return "line " + std::to_string(line) + ": "; }

// All bad input throws this. The message is complete, and safe to print.
struct InputError : std::runtime_error {
  using runtime_error::runtime_error;
  InputError(LineNumber line, const std::string& wanted, std::string_view found);
};

// Nothing unless the text is all digits and fits 64 bits.
inline std::optional<std::uint64_t> parse_number(std::string_view text) {
  std::uint64_t value = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return value;
}

// What has already arrived after the last token taken.
struct Unread {
  std::optional<LineNumber> first_line;  // of the first token, if there is one
  std::uint64_t on_same_line = 0;        // how many tokens
  bool line_is_whole = false;
};

class Tokens {
 public:
  // A failed read throws std::ios::failure.
  Tokens(std::streambuf& source, std::function<void()> before_refill)
      : source_(source), before_refill_(std::move(before_refill)) {}
  Tokens(const Tokens&) = delete;
  Tokens& operator=(const Tokens&) = delete;

  Token peek() {
    std::string_view text = scan();
    if (next_ + text.size() == end_ || text.size() > kLongest) text = settle();
    return {text, line_};
  }

  Token take() {
    const Token token = peek();
    next_ += token.text.size();
    taken_line_ = token.line;
    return token;
  }

  // Ends the reading, with a look at up to a block of what is there. It never waits.
  Unread stop();

 private:
  static constexpr std::size_t kLongest = 64;

  // White space, a comma or Ctrl-Z. Wider separators become spaces as they arrive.
  static constexpr std::array<bool, 256> kSeparates = [] {
    std::array<bool, 256> table{};
    for (const char byte : std::string_view(" \t\n\v\f\r,\x1A")) {
      table[static_cast<unsigned char>(byte)] = true;
    }
    return table;
  }();
  static bool separates(char byte) { return kSeparates[static_cast<unsigned char>(byte)]; }

  // Passes separators, and returns as much of the next token as the block holds.
  std::string_view scan() {
    const char* first = next_;
    for (; separates(*first); ++first) {  // the NUL that ends a string stops this
      if (*first == '\r' || (*first == '\n' && first[-1] != '\r')) ++line_;
    }
    const char* last = first;
    while (last != end_ && !separates(*last)) ++last;
    next_ = first;
    return {first, static_cast<std::size_t>(last - first)};
  }

  std::string_view settle();
  bool refill();
  bool append(std::streamsize ready);

  std::streambuf& source_;
  std::function<void()> before_refill_;
  std::string block_ = " ";  // opens with a byte that has been read, to tell CRLF from LF
  const char* end_ = block_.data() + block_.size();
  const char* next_ = end_;  // the first unread byte
  bool ended_ = false;
  LineNumber line_ = 1;
  LineNumber taken_line_ = 1;
};

// The n that opens a case. Its problem checks its range.
struct DiskCount {
  std::uint64_t value;
  LineNumber line;

  InputError out_of_range() const;
};

DiskCount disk_count(Token token);

}  // namespace hanoi
