#include "judge/quote.hpp"

#include "support/catch.hpp"
#include "support/harness.hpp"

using hanoi::quote;
using hanoi::quote_token;
using harness::repeat;

TEST_CASE("text in any script is quoted as typed") {
  for (const std::string text : {"", "a b.in", "样例.in", "été", "\U0001F5FC"}) {
    CHECK(quote(text) == '"' + text + '"');
  }
}

TEST_CASE("what could act on a terminal is escaped") {
  CHECK(quote("\x1B[2J\n\x7F") == R"("\x1B[2J\x0A\x7F")");
  CHECK(quote("\u0080\u009B\u009F") == R"("\xC2\x80\xC2\x9B\xC2\x9F")");
  CHECK(quote("\u200F\u200B") == R"("\xE2\x80\x8F\xE2\x80\x8B")");
  // U+2028 to U+202E: the line and paragraph separators, and the overrides of direction.
  for (char last = '\xA8'; last <= '\xAE'; ++last) {
    CHECK(quote(std::string("\xE2\x80") + last).substr(0, 12) == R"("\xE2\x80\xA)");
  }
  // A bare C1 byte, an overlong ESC, a surrogate, and a character cut short.
  CHECK(quote("\x9B\xC0\x9B\xED\xA0\x80\xE6\xA0") == R"("\x9B\xC0\x9B\xED\xA0\x80\xE6\xA0")");
}

TEST_CASE("what is unseen, or turns the direction of text, is escaped") {
  CHECK(quote("\u061C\u200E\uFEFF") == R"("\xD8\x9C\xE2\x80\x8E\xEF\xBB\xBF")");
  // U+2060 to U+206F, such as the word joiner. In UTF-8 they are E2 81 A0 to E2 81 AF.
  char last = '\xA0';
  for (const char digit : std::string("0123456789ABCDEF")) {
    CHECK(quote(std::string("\xE2\x81") + last) == std::string(R"("\xE2\x81\xA)") + digit + '"');
    ++last;
  }
  // The characters on either side of that range are a space and a raised 0.
  CHECK(quote("\u205F\u2070") == "\"\u205F\u2070\"");
}

TEST_CASE("a token is cut between characters, and only bad UTF-8 is told so") {
  CHECK(quote_token(repeat("x", 24)) == '"' + repeat("x", 24) + '"');
  CHECK(quote_token("x" + repeat("样", 20)) ==
        "\"x" + repeat("样", 8) + "...\" (digits and letters must be ASCII)");
  CHECK(quote_token("\x1B") == R"("\x1B")");
  CHECK(quote_token("é\xE9") == R"x("é\xE9" (text must be UTF-8))x");
}
