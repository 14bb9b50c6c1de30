#include "judge/tokens.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <ios>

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

}  // namespace

// A token that reaches the end of the block may go on in bytes that have not been read yet. This
// reads until the token ends, and refuses it if it is too long.
std::string_view Tokens::complete_token() {
  // The last two bytes may be the start of a wide separator, and so no part of the token.
  constexpr std::size_t kLongestUnfinished = kLongest + 2;
  std::string_view text = scan();
  while (reaches_end_of_block(text) && text.size() <= kLongestUnfinished && refill()) text = scan();
  if (text.size() > kLongest) throw InputError(line_, "a token of at most 64 bytes", text);
  if (text.empty()) line_ = taken_line_;  // blank lines at the end are not to blame for anything
  return text;
}

// Waits for more input, and adds it to the block. False at the end of input.
bool Tokens::refill() {
  if (ended_) return false;
  before_refill_();
  errno = 0;
  ended_ = source_.sgetc() == std::streambuf::traits_type::eof();  // the one call that may wait
  // On a failed read libstdc++ throws, but libc++ only sets errno.
  if (ended_ && errno != 0 && errno != EINTR) {
    throw std::ios::failure("read", {errno, std::generic_category()});
  }
  return !ended_ && append(std::max<std::streamsize>(source_.in_avail(), 1));
}

// Drops what has been read, and adds as many of the ready bytes as fit. False if that is none.
bool Tokens::append(std::streamsize ready) {
  block_.erase(0, static_cast<std::size_t>(next_ - block_.data()) - 1);
  const std::size_t kept = block_.size();
  const auto wanted =
      std::clamp<std::streamsize>(ready, 0, static_cast<std::streamsize>(kBlock - kept));
  block_.resize(kept + static_cast<std::size_t>(wanted));
  block_.resize(kept + static_cast<std::size_t>(source_.sgetn(&block_[kept], wanted)));
  for (const std::string_view mark : kWideSeparators) {
    for (auto at = block_.find(mark, 1); at != std::string::npos; at = block_.find(mark, at)) {
      block_.replace(at, mark.size(), mark.size(), ' ');
    }
  }
  next_ = block_.data() + 1;
  end_ = block_.data() + block_.size();
  return block_.size() > kept;
}

Unread Tokens::stop() {
  for (bool more = !ended_; more;) more = append(source_.in_avail());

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
