#include "support/catch.hpp"
#include "support/harness.hpp"

using namespace harness;
using namespace std::string_literals;

namespace {

std::string refusal(const std::string& input) { return error_of(1, {}, input); }
std::string echo_of(const std::string& text) { return '"' + text + '"'; }

// After the good case, the bad one gets the refusal that it gets alone. Both are on line 1.
void check_refused_after(const std::string& good, const std::string& bad) {
  CAPTURE(bad);
  const std::string message = refusal(bad);
  const Result result = run_in_pieces({}, good + " " + bad);
  CHECK(result.status == 1);
  CHECK(result.out == output_of({}, good));
  CHECK(result.err == "hanoi: " + message + "\n");
}

const std::string kWantedN = "line 1: expected the number of disks (1 to 64), found ";
const std::string kWantedMove =
    "line 2: expected a move (AB, AC, BA, BC, CA, CB once each), found ";
const std::string kShorterNote =
    "hanoi: note: 1 case has a shorter route (case 1: 5 moves, not 7); "
    "--shortest prints the minimum\n";

}  // namespace

TEST_CASE("a bad n is named") {
  CHECK(refusal("") == kWantedN + "the end of input");
  CHECK(refusal(" \n\n") == kWantedN + "the end of input");
  CHECK(refusal("Sample Input\n3\nAB BC CA BA CB AC\n") == kWantedN + "\"Sample\"");
  for (const std::string n : {"-3", "3.5", "3.0", "1e1", "3AB", "18446744073709551616",
                              "18446744073709551619", "99999999999999999999"}) {
    CHECK(refusal(n + "\nAB BC CA BA CB AC\n") == kWantedN + echo_of(n));
  }
  CHECK(refusal("0\nAB BC CA BA CB AC\n") == kWantedN + "\"0\"");
  CHECK(refusal("65\n" + repeat("1 ", 130)) == kWantedN + "\"65\"");
  CHECK(refusal("4294967297\n1\n2\n") == kWantedN + "\"4294967297\"");
  CHECK(refusal("0\n1\n1\n2\n") == kWantedN + "\"0\"");
}

TEST_CASE("input of neither problem is named") {
  const std::string wanted =
      ": expected a move such as AB (SHOI2008) or a peg from 1 to 3 (UVa 10795), found ";
  CHECK(refusal("3\n") == "line 1" + wanted + "the end of input");
  CHECK(refusal("3\n4 1 1\n") == "line 2" + wanted + "\"4\"");
  CHECK(refusal("3\n111\n222\n") == "line 2" + wanted + "\"111\"");
}

TEST_CASE("a bad order is named") {
  CHECK(refusal("3\nAB BC CA BA AB AC\n") == "line 2: move AB is listed twice (CB is missing)");
  CHECK(refusal("3\nAB\nab\nCA\nBA\nCB\nAC\n") ==
        "line 3: move AB is listed twice (BC is missing)");
  // Of two repeats, the first is named.
  CHECK(refusal("3\nAB AB\nCA CA BC CB\n") == "line 2: move AB is listed twice (AC is missing)");
  CHECK(refusal("3\nAB BC AD BA CB AC\n") == kWantedMove + "\"AD\"");
  CHECK(refusal("3\nAB AA CA BA CB AC\n") == kWantedMove + "\"AA\"");
  CHECK(refusal("3\nAB BC CA BA CB\n\n\n") == kWantedMove + "the end of input");
}

TEST_CASE("a bad position is named") {
  CHECK(refusal("3\n1 4 1\n2 2 2\n") ==
        "line 2: expected the start peg of disk 2 (1 to 3), found \"4\"");
  const std::string wanted = "line 3: expected the goal peg of disk 3 (1 to 3), found ";
  for (const std::string peg : {"0", "00", "-1", "11", "10", "1.0", "B"}) {
    CHECK(refusal("3\n1 1 1\n2 2 " + peg) == wanted + echo_of(peg));
  }
  CHECK(refusal("\n\n3 1 1 1 2 2\n") == wanted + "the end of input");
}

TEST_CASE("a peg just out of range is refused in every place") {
  const std::string order = "AB BC CA BA CB AC";
  for (std::size_t place = 0; place < order.size(); ++place) {
    if (order[place] == ' ') continue;
    for (const char letter : {'@', 'D', '`', 'd'}) {
      std::string bad = order;
      bad[place] = letter;
      const std::string move = bad.substr(place - place % 3, 2);
      CHECK(contains(refusal("3 " + bad), "found " + echo_of(move)));
    }
  }
  for (int before = 0; before < 4; ++before) {
    for (const std::string peg : {"0", "4"}) {
      const std::string task = "2 " + repeat("1 ", before) + peg + repeat(" 1", 3 - before);
      CHECK(contains(refusal(task), "found " + echo_of(peg)));
    }
  }
}

TEST_CASE("a later case is refused just as a first one is") {
  const std::string game = "3 AB BC CA BA CB AC";
  for (const char* bad : {"0 AB BC CA BA CB AC", "-3 AB BC CA BA CB AC", "65 AB BC CA BA CB AC",
                          "41 AB BA CA BC CB AC", "4294967299 AB BC CA BA CB AC",
                          "3 AB BC CA BD CB AC", "3 AB BC CA BA CB AB", "3 AB BC CA BA CB"}) {
    check_refused_after(game, bad);
  }
  for (const char* bad : {"x 1 2", "-1 1 2", "65 1 2", "4294967297 1 2", "18446744073709551616 1 2",
                          "2 1 4 2 2", "2 1 1 0 2", "2 1 1 2"}) {
    check_refused_after("1 1 2", bad);
  }
}

TEST_CASE("echoed text is short and inert") {
  const std::string nul = " (a NUL byte: was the file saved as UTF-16?)";
  CHECK(refusal(repeat("x", 40)) == kWantedN + "\"xxxxxxxxxxxxxxxxxxxxxxxx...\"");
  CHECK(refusal("\x1B[2J\x7F") == kWantedN + R"("\x1B[2J\x7F")");
  CHECK(refusal("\uFF13") == kWantedN + "\"\uFF13\" (digits and letters must be ASCII)");
  CHECK(refusal("\xFF\xFE\x33\0\r\0\n\0"s) ==
        kWantedN + R"("\xFF\xFE3\x00")" + " (text must be UTF-8)");
  CHECK(refusal("3\0\n\0"s) == kWantedN + R"("3\x00")" + nul);
  CHECK(refusal(std::string(1000, '\0')) ==
        "line 1: expected a token of at most 64 bytes, found \"" + repeat("\\x00", 6) + "...\"" +
            nul);
}

TEST_CASE("a bad token is refused with the input still open, on any line") {
  const std::string cases = repeat("1\n1\n2\n", 50);
  for (const std::string& bad : {"3\n1 1 1\n123\n"s, "x\n"s, "1\n\xEF\n"s, repeat("1", 67)}) {
    CHECK(run_in_pieces({}, cases + bad, Ending::StillOpen).status == 1);
  }
}

TEST_CASE("a failed read is an error, not the end of input") {
  const Result result = run_in_pieces({}, "3 3 3 1 1 1 3\n", Ending::ReadError);
  CHECK(result.status == 1);
  CHECK(result.out == "Case 1: 7\n");
  CHECK(contains(result.err, kShorterNote + "hanoi: cannot read the input"));
}

TEST_CASE("answers before a bad case stay printed") {
  const Result shoi = run_in_pieces({}, "3\nAB BC CA BA CB AC\n2\n1 1\n2 2\n");
  CHECK(shoi.status == 1);
  CHECK(shoi.out == "7\n");
  CHECK(contains(shoi.err, "line 4: expected a move"));

  const Result uva = run_in_pieces({}, "3\n3 3 1\n1 1 3\n2\n1 1\n2 0\n");
  CHECK(uva.status == 1);
  CHECK(uva.out == "Case 1: 7\n");
  CHECK(uva.err ==
        kShorterNote + "hanoi: line 6: expected the goal peg of disk 2 (1 to 3), found \"0\"\n");
}
