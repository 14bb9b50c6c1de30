#include "judge/plain_digits.hpp"

#include <random>

#include "judge/uva10795.hpp"
#include "support/catch.hpp"
#include "support/harness.hpp"

using namespace hanoi;
using namespace harness;

namespace {

// Mostly the judge's layout, with every other kind of token and separator mixed in.
std::string mixed_layout(std::mt19937_64& random) {
  const std::vector<std::string> words{"0", "4", "01", "12", "3x", "\xFF", "\uFF13"};
  const std::vector<std::string> gaps{"\n", "\r\n", "\r", " \n", "  ", "\t", ", ", "\u3000"};
  std::string text;
  for (auto left = random() % 30; left > 0; --left) {
    text += random() % 8 == 0 ? words[random() % words.size()] : std::to_string(1 + random() % 3);
    text += random() % 3 == 0 ? gaps[random() % gaps.size()] : " ";
  }
  if (!text.empty() && random() % 2 == 0) text.pop_back();
  return text;
}

}  // namespace

TEST_CASE("plain digits change no token or line, and nothing past a row is read") {
  std::mt19937_64 random(10795);
  int taken_plainly = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    const std::string text = std::string(kTypedLines, '\n') + mixed_layout(random);
    CAPTURE(trial, text);
    const cli::File quick_file = file_holding(text);
    const cli::File slow_file = file_holding(text);
    Tokens quick(quick_file.get());
    Tokens slow(slow_file.get());
    for (int row = 0; row < 6; ++row) {
      if (random() % 4 == 0) quick.peek();
      for (auto due = static_cast<int>(1 + random() % 8); due > 0; --due) {
        const Token& expected = slow.take();
        if (const int digit = take_plain_digit(quick, due); digit != 0) {
          ++taken_plainly;
          REQUIRE(std::to_string(digit) == expected.text);
        } else {
          const Token& token = quick.take();
          REQUIRE(token.text == expected.text);
          REQUIRE(token.line == expected.line);
        }
      }
      REQUIRE(std::ftell(quick_file.get()) == std::ftell(slow_file.get()));
    }
  }
  CHECK(taken_plainly > 3000);
}

TEST_CASE("a mistyped row is refused without waiting for more") {
  const std::string typed = "3\n1 1 1\n123\n";
  const cli::File file = file_holding(typed + "0\n");
  Tokens tokens(file.get());
  CHECK_THROWS_AS(uva10795::read_case(tokens, read_disk_count(tokens)), Unexpected);
  CHECK(std::ftell(file.get()) == static_cast<long>(typed.size()));
}
