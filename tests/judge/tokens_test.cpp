#include "judge/tokens.hpp"

#include <algorithm>
#include <random>

#include "support/catch.hpp"
#include "support/harness.hpp"

using namespace hanoi;
using namespace harness;

namespace {

using Located = std::pair<LineNumber, std::string>;

std::vector<Located> split(const std::string& text, std::size_t piece = SIZE_MAX) {
  Pieces source(text, piece);
  Tokens tokens(source, [] {});
  std::vector<Located> found;
  for (Token token = tokens.take(); !token.text.empty(); token = tokens.take()) {
    found.emplace_back(token.line, token.text);
  }
  return found;
}

const std::vector<std::string> kSeparators{" ",    "\t",     "\v",     "\f",     ",",
                                           "\x1A", "\uFEFF", "\u00A0", "\u3000", "\uFF0C"};

}  // namespace

TEST_CASE("seeded separators and line endings keep every token and its line") {
  const std::vector<std::string> words{"1", "060", "AB", "cb", "-3", "\u00A1", "\uFF13", "\xEF"};
  // The space keeps a CR from pairing with an LF that follows.
  const std::vector<std::string> line_ends{"\n", "\r\n", "\r "};
  std::mt19937_64 random(2008);
  const auto pick = [&](const auto& choices) { return choices[random() % choices.size()]; };
  for (int trial = 0; trial < 500; ++trial) {
    std::string text;
    std::vector<Located> expected;
    LineNumber line = 1;
    bool after_word = false;
    for (int piece = 0; piece < 60; ++piece) {
      after_word = !after_word && random() % 2 == 0;
      if (after_word) {
        expected.emplace_back(line, pick(words));
        text += expected.back().second;
      } else if (random() % 3 == 0) {
        text += pick(line_ends);
        ++line;
      } else {
        text += pick(kSeparators);
      }
    }
    REQUIRE(split(text) == expected);
    for (std::size_t piece = 1; piece <= 9; ++piece) REQUIRE(split(text, piece) == expected);
  }
}

TEST_CASE("an LF pairs only with a CR right before it") {
  CHECK(split("a\rb\nc\r\r\nd\n\re") ==
        std::vector<Located>{{1, "a"}, {2, "b"}, {3, "c"}, {5, "d"}, {7, "e"}});
}

TEST_CASE("a token may have 64 bytes and no more, whatever ends it") {
  const std::string longest(64, '0');
  std::vector<std::string> endings = kSeparators;
  endings.insert(endings.end(), {"", "\n"});
  for (const std::string& ending : endings) {
    for (std::size_t piece = 1; piece <= 70; ++piece) {
      CHECK(split(longest + ending, piece) == std::vector<Located>{{1, longest}});
      CHECK_THROWS_AS(split("0" + longest + ending, piece), InputError);
    }
  }
}

TEST_CASE("tokens and separators straddle the end of a full block") {
  for (std::size_t shift = 0; shift < 8; ++shift) {
    const auto found = split(std::string(shift, ' ') + repeat("123\u3000\r\n", 20000));
    REQUIRE(found.size() == 20000);
    CHECK(found.back() == Located{20000, "123"});
  }
}

TEST_CASE("a token that trickles in takes one refill, and nothing past its separator") {
  Pieces source("12\nAB", 1, Ending::Closed, Readiness::Unknown);
  int refills = 0;
  Tokens tokens(source, [&] { ++refills; });
  CHECK(tokens.take().text == "12");
  CHECK(refills == 1);
  CHECK(source.sgetc() == 'A');
}

TEST_CASE("no separator is waited past, where the source cannot say what is ready") {
  for (const std::string& separator : kSeparators) {
    Pieces source("12" + separator, 1, Ending::StillOpen, Readiness::Unknown);
    Tokens tokens(source, [] {});
    CHECK(tokens.take().text == "12");
  }
  Pieces endless(repeat("1", 67), 1, Ending::StillOpen, Readiness::Unknown);
  CHECK_THROWS_AS(Tokens(endless, [] {}).take(), InputError);
}

// On a terminal, a second read would wait for a second Ctrl-D.
TEST_CASE("nothing is read once the input has ended") {
  Pieces source("AB", 2);
  int refills = 0;
  Tokens tokens(source, [&] { ++refills; });
  CHECK(tokens.take().text == "AB");
  CHECK(tokens.take().text.empty());
  CHECK(refills == 1);
}

TEST_CASE("seeded damage gives answers or short inert lines") {
  std::mt19937_64 random(1019);
  const std::vector<std::string> clean{"3\nAB BC CA BA CB AC\n", "3\n1 2 3\n3 2 1\n2 1 1 2 2 0\n"};
  int refused = 0;
  for (std::size_t trial = 0; trial < 2000; ++trial) {
    std::string text = clean[trial % 2];
    const std::size_t place = random() % text.size();
    for (auto bytes = 1 + random() % (trial % 3 == 0 ? 100 : 2); bytes > 0; --bytes) {
      text.insert(place, 1, static_cast<char>(random()));
    }
    const Result result = run({"--shortest"}, text);
    CAPTURE(trial, result.err);
    REQUIRE(result.status == (contains(result.err, "hanoi: line ") ? 1 : 0));
    refused += result.status;
    for (const std::string& line : lines_of(result.err)) {
      REQUIRE(line.substr(0, 7) == "hanoi: ");
      REQUIRE(line.size() < 250);
      REQUIRE(std::none_of(line.begin(), line.end(),
                           [](unsigned char byte) { return byte < 0x20 || byte == 0x7F; }));
    }
  }
  CHECK(refused > 1000);
}
