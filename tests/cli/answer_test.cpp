#include <fstream>

#include "oracles/shoi2008.hpp"
#include "support/catch.hpp"
#include "support/harness.hpp"

using namespace harness;

TEST_CASE("all 21600 legal SHOI2008 inputs equal the recursion") {
  int checked = 0;
  for (int n = 1; n <= 30; ++n) {
    std::string input;
    std::vector<std::string> expected;
    for (const oracle::Order& order : oracle::all_orders()) {
      input += oracle::input_for({n, order});
      expected.push_back(std::to_string(oracle::recursive_count({n, order}).value()));
      ++checked;
    }
    CAPTURE(n);
    REQUIRE(lines_of(output_of({}, input)) == expected);
  }
  CHECK(checked == 21600);
}

TEST_CASE("a SHOI2008 count past 64 bits is refused with the largest n that fits") {
  const auto refusal = [](const std::string& n, const std::string& largest) {
    return "line 1: the count for n = " + n + " passes 64 bits; the largest n that fits this " +
           "order is " + largest;
  };
  CHECK(error_of(1, {}, "65\nAB BC CA BA CB AC") == refusal("65", "64"));
  CHECK(error_of(1, {}, "42\nAB BC CB AC BA CA") == refusal("42", "41"));
  CHECK(error_of(1, {}, "41\nAB BA CA BC CB AC") == refusal("41", "40"));
  CHECK(error_of(1, {}, "4294967299\nAB BA CA BC CB AC") == refusal("4294967299", "40"));
  CHECK(error_of(1, {}, "18446744073709551615\nAB BA CA BC CB AC") ==
        refusal("18446744073709551615", "40"));
}

TEST_CASE("shorter routes get one note, and only by default") {
  const std::string plain = "1\n1\n2\n";
  const std::string shorter = "3\n3 3 1\n1 1 3\n";
  CHECK(run({}, plain).err.empty());
  CHECK(run({}, shorter).err ==
        "hanoi: note: 1 case has a shorter route (case 1: 5 moves, not 7); "
        "--shortest prints the minimum\n");
  CHECK(contains(run({}, plain + shorter + plain).err, "a shorter route (case 2: 5 moves, not 7)"));

  const Result accepted = run({}, plain + shorter + shorter);
  CHECK(accepted.status == 0);
  CHECK(accepted.out == "Case 1: 1\nCase 2: 7\nCase 3: 7\n");
  CHECK(accepted.err ==
        "hanoi: note: 2 cases have a shorter route (the first is case 2: 5 moves, not 7); "
        "--shortest prints the minimum\n");

  const Result minimum = run({"--shortest"}, plain + shorter);
  CHECK(minimum.out == "Case 1: 1\nCase 2: 5\n");
  CHECK(minimum.err.empty());
  CHECK(output_of({"--shortest"}, "2 AB BA CA BC CB AC") == "5\n");
}

TEST_CASE("input comes from FILE or stdin") {
  const Scratch scratch;
  std::ofstream(scratch.path("a.in")) << "3 AB BC CA BA CB AC";
  CHECK(output_of({scratch.path("a.in")}, "1 1 2") == "7\n");
  CHECK(output_of({"-"}, "1 1 2") == "Case 1: 1\n");
  CHECK(contains(error_of(1, {scratch.path("b\n.in")}), "b\\x0A.in\": No such file or directory"));
  CHECK(contains(error_of(1, {scratch.path("")}), "Is a directory"));
}

TEST_CASE("several files are inputs of their own, named in notes and errors") {
  const Scratch scratch;
  const auto file = [&](const std::string& name, const std::string& text) {
    std::ofstream(scratch.path(name)) << text;
    return scratch.path(name);
  };
  const std::string game = file("game.in", "3 AB BC CA BA CB AC");
  const std::string uva = file("样例.in", "3 3 3 1 1 1 3 0 more");
  const std::string bad = file("bad.in", "\n1 1 4");
  CHECK(output_of({"--shortest", uva, game, "-", uva}, "1 1 2") ==
        "Case 1: 5\n7\nCase 1: 1\nCase 1: 5\n");

  const Result result = run({uva, bad, game});
  CHECK(result.status == 1);
  CHECK(result.out == "Case 1: 7\n");
  const std::vector<std::string> err = lines_of(result.err);
  REQUIRE(err.size() == 3);
  CHECK(contains(err[0], uva + "\": note: line 1: text after"));
  CHECK(contains(err[1], uva + "\": note: 1 case has a shorter route"));
  CHECK(contains(err[2], bad + "\": line 2: expected the goal peg"));
  CHECK(contains(error_of(1, {bad, game}), bad + "\": line 2:"));
  CHECK(error_of(1, {bad}).substr(0, 7) == "line 2:");

  // The note is still given, and still named, when a later case of the same file is bad.
  const std::string cut = file("cut.in", "3 3 3 1 1 1 3  1 1 4");
  const std::vector<std::string> note_and_error = lines_of(run({game, cut}).err);
  REQUIRE(note_and_error.size() == 2);
  CHECK(contains(note_and_error[0], cut + "\": note: 1 case has a shorter route"));
  CHECK(contains(note_and_error[1], cut + "\": line 1: expected the goal peg"));
}
