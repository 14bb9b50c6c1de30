#include "judge/bytes.hpp"

#include <deque>
#include <utility>

#include "support/catch.hpp"

using hanoi::read_byte;

namespace {

// Fails as libc++ does, with errno and the end of input. After those errors it gives one "x".
class Failing : public std::streambuf {
 public:
  explicit Failing(std::deque<int> errors) : errors_(std::move(errors)) {}

 private:
  int_type uflow() override {
    if (errors_.empty()) return std::exchange(last_, traits_type::eof());
    errno = errors_.front();
    errors_.pop_front();
    return traits_type::eof();
  }

  std::deque<int> errors_;
  int_type last_ = 'x';
};

}  // namespace

TEST_CASE("an interrupted read is made again") {
  Failing source({EINTR, EINTR});
  CHECK(read_byte(source) == 'x');
  CHECK_FALSE(read_byte(source).has_value());
}

TEST_CASE("a read that only sets errno has failed") {
  Failing source({EINTR, EIO});
  CHECK_THROWS_AS(read_byte(source), std::ios::failure);
}
