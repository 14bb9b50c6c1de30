#include "judge/tokens.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "judge/ascii.hpp"
#include "judge/bytes.hpp"

namespace hanoi {
namespace {

constexpr std::size_t kBlock = 1 << 16;

// The separators that take several bytes of UTF-8: the byte-order mark, the no-break space, and the
// space and comma of Chinese text.
constexpr std::array<std::string_view, 4> kWideSeparators{"\xEF\xBB\xBF", "\xC2\xA0",
                                                          "\xE3\x80\x80", "\xEF\xBC\x8C"};

bool starts_wide_separator(std::string_view text) {
  return std::any_of(kWideSeparators.begin(), kWideSeparators.end(),
                     [&](std::string_view mark) { return mark.substr(0, text.size()) == text; });
}

// The block's first byte has been read already, and stays as it is.
void blank_out_wide_separators(std::string& block) {
  for (const std::string_view mark : kWideSeparators) {
    for (auto at = block.find(mark, 1); at != std::string::npos; at = block.find(mark, at)) {
      block.replace(at, mark.size(), mark.size(), ' ');
    }
  }
}

}  // namespace

// A token that reaches the end of the block may go on in bytes that have not been read yet. This
// reads until the token ends, and refuses it if it is too long.
std::string_view Tokens::complete_token() {
  // The last two bytes may be the start of a wide separator, and so no part of the token.
  constexpr std::size_t kLongestUnfinished = kLongest + 2;
  std::string_view text = scan();
  while (!ended_ && reaches_end_of_block(text) && text.size() <= kLongestUnfinished) {
    refill();
    text = scan();
  }
  if (text.size() > kLongest) throw InputError(line_, "a token of at most 64 bytes", text);
  if (text.empty()) line_ = taken_line_;  // blank lines at the end are not to blame for anything
  return text;
}

// Waits for more input or for its end, and adds what has come to the block.
void Tokens::refill() {
  before_refill_();
  drop_read_bytes();
  wait_for_end_of_token();
  append_ready_bytes();
  prepare_block();
}

// A letter or a digit cannot end a token, so after one it is safe to wait for the next byte too.
// That matters under libc++, whose stdin never says that any bytes are ready.
void Tokens::wait_for_end_of_token() {
  while (const std::optional<char> byte = read_byte(source_)) {
    block_ += *byte;
    if (std::isalnum(static_cast<unsigned char>(*byte)) == 0 || block_.size() > kLongest) return;
  }
  ended_ = true;
}

// Adds as many of the bytes that have already arrived as fit. False if that is none.
bool Tokens::append_ready_bytes() {
  const std::size_t kept = block_.size();
  const auto room = static_cast<std::streamsize>(kBlock - kept);
  const std::streamsize ready = ended_ ? 0 : std::min(source_.in_avail(), room);
  if (ready <= 0) return false;
  block_.resize(kept + static_cast<std::size_t>(ready));
  block_.resize(kept + static_cast<std::size_t>(source_.sgetn(&block_[kept], ready)));
  return block_.size() > kept;
}

void Tokens::drop_read_bytes() {
  block_.erase(0, static_cast<std::size_t>(next_ - block_.data()) - 1);
}

// Makes the changed block ready for scan().
void Tokens::prepare_block() {
  if (!is_ascii(block_)) blank_out_wide_separators(block_);
  next_ = block_.data() + 1;
  end_ = block_.data() + block_.size();
}

Unread Tokens::stop() {
  drop_read_bytes();
  for (bool more = true; more;) more = append_ready_bytes();
  prepare_block();

  Unread found;
  for (std::string_view text = scan(); !text.empty(); text = scan()) {
    next_ += text.size();
    if (next_ == end_ && starts_wide_separator(text)) break;  // its rest is yet to come
    if (!found.first_line) found.first_line = line_;
    if (line_ != taken_line_) break;
    ++found.on_same_line;
  }
  found.line_is_whole = ended_ || line_ != taken_line_;
  return found;
}

}  // namespace hanoi
