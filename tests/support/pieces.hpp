// Input that arrives a few bytes at a time.
#pragma once

#include <algorithm>
#include <ios>
#include <streambuf>
#include <string>
#include <utility>

namespace harness {

// What a reader meets when it asks for more than the text.
enum class Ending {
  Closed,
  StillOpen,  // it would wait for ever, and is thrown Stalled instead
  ReadError,
};

struct Stalled {};

// Whether the source can say that its next piece has arrived. Under libc++, stdin cannot.
enum class Readiness { Known, Unknown };

class Pieces : public std::streambuf {
 public:
  Pieces(std::string text, std::size_t size, Ending ending = Ending::Closed,
         Readiness readiness = Readiness::Known)
      : text_(std::move(text)), size_(size), ending_(ending), readiness_(readiness) {}

 private:
  std::streamsize next_size() const {
    return static_cast<std::streamsize>(std::min(size_, text_.size() - given_));
  }

  std::streamsize showmanyc() override { return readiness_ == Readiness::Known ? next_size() : 0; }

  int_type underflow() override {
    const std::streamsize size = next_size();
    if (size == 0 && ending_ == Ending::StillOpen) throw Stalled{};
    if (size == 0 && ending_ == Ending::ReadError) throw std::ios::failure("a damaged disk");
    if (size == 0) return traits_type::eof();
    char* const piece = &text_[given_];
    setg(piece, piece, piece + size);
    given_ += static_cast<std::size_t>(size);
    return traits_type::to_int_type(*piece);
  }

  std::string text_;
  std::size_t size_;
  Ending ending_;
  Readiness readiness_;
  std::size_t given_ = 0;
};

}  // namespace harness
