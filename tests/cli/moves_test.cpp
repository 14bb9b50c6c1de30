#include "oracles/shoi2008.hpp"
#include "support/catch.hpp"
#include "support/harness.hpp"

using namespace harness;

namespace {

const std::string kGame = "2\nAB BA CA BC CB AC\n";

}  // namespace

TEST_CASE("moves equals literal play for all 720 orders") {
  for (const oracle::Order& order : oracle::all_orders()) {
    for (int n = 1; n <= 6; ++n) {
      CAPTURE(order, n);
      REQUIRE(lines_of(output_of({"moves"}, oracle::input_for({n, order}))) ==
              oracle::literal_play({n, order}));
    }
  }
}

TEST_CASE("moves stays whole across copied trips and two-digit disks") {
  for (const char* input :
       {"10 AB BA CA BC CB AC", "11 AB BC CB AC BA CA", "15 AB BC CA BA CB AC"}) {
    const std::vector<std::string> played = oracle::literal_play(oracle::parse_game(input));
    CHECK((lines_of(output_of({"moves"}, input)) == played));
    CHECK((lines_of(output_of({"moves", "--skip=777", "--count=30001"}, input)) ==
           std::vector<std::string>(played.begin() + 777, played.begin() + 777 + 30001)));
  }
}

TEST_CASE("skip and count cut the list") {
  CHECK(output_of({"moves"}, kGame) == "1 AB\n2 AC\n1 BA\n2 CB\n1 AB\n");
  CHECK(output_of({"moves", "--skip", "1", "--count", "2"}, kGame) == "2 AC\n1 BA\n");
  CHECK(output_of({"moves", "--count", "18446744073709551615", "--skip", "4"}, kGame) == "1 AB\n");
  CHECK(output_of({"moves", "--skip", "5"}, kGame).empty());
  CHECK(output_of({"moves", "--count", "0"}, kGame).empty());
  CHECK(output_of({"moves", "--skip", "9223372036854775807", "--count", "1"},
                  "64 AB BC CA BA CB AC") == "64 AC\n");
}

TEST_CASE("moves lists the route that is counted, and once on a tie") {
  const std::string shorter = "3\n3 3 1\n1 1 3\n";
  CHECK(output_of({"moves"}, shorter) == "1 CA\n2 CB\n1 AB\n3 AC\n1 BC\n2 BA\n1 CA\n");
  CHECK(output_of({"moves", "--shortest"}, shorter) == "3 AB\n1 CB\n2 CA\n1 BA\n3 BC\n");
  CHECK(output_of({"moves", "--shortest"}, "2\n2 1\n1 2\n") == "1 BC\n2 AB\n1 CA\n");
  CHECK(output_of({"moves"}, "2\n2 1\n2 1\n").empty());
}

TEST_CASE("a case is chosen by number, and nothing after it is read") {
  CHECK(output_of({"moves", "--case", "2"}, "1 1 2  1 3 1  stray") == "1 CA\n");
  CHECK(output_of({"moves", "--case", "2"}, kGame + "1 AC BA CA BC CB AB") == "1 AC\n");
}

TEST_CASE("an absent step or case gives the valid range") {
  const std::string past = "K = 6 is past the end of case 1: the valid range is 0 to 5";
  CHECK(error_of(1, {"moves", "--skip", "6"}, kGame) == past);
  CHECK(error_of(1, {"show", "6"}, kGame) == past);
  CHECK(error_of(1, {"moves", "--case", "3"}, kGame + kGame) ==
        "there is no case 3: the valid range is 1 to 2");
  CHECK(error_of(1, {"show", "0", "--case", "0"}, kGame) ==
        "there is no case 0: the valid range is 1 to 1");
  CHECK(error_of(1, {"moves"}, "0") == "there is no case 1: the input has no cases");
}

TEST_CASE("those errors name the case that was asked for") {
  const std::string tasks = "1 1 2  2 1 1 2 2  0";
  const std::string past = "K = 9 is past the end of case 2: the valid range is 0 to 3";
  CHECK(error_of(1, {"show", "9", "--case", "2"}, tasks) == past);
  CHECK(error_of(1, {"moves", "--skip", "9", "--case", "2"}, tasks) == past);
  CHECK(error_of(1, {"show", "9", "--case", "3"}, kGame + kGame + kGame) ==
        "K = 9 is past the end of case 3: the valid range is 0 to 5");
  CHECK(error_of(1, {"moves", "--case", "2"}, "0") == "there is no case 2: the input has no cases");
}
