#include "support/catch.hpp"
#include "support/harness.hpp"

using namespace harness;

namespace {

void check_clean(const std::string& input, const std::string& answer) {
  CAPTURE(input);
  const Result result = run_in_pieces({}, input);
  CHECK(result.status == 0);
  CHECK(result.out == answer);
  CHECK(result.err.empty());
}

}  // namespace

TEST_CASE("SHOI2008 input as people bring it") {
  for (const char* input : {
           "3\nAB BC CA BA CB AC\n",
           "3\r\nAB BC CA BA CB AC\r\n",
           "3\rAB BC CA BA CB AC\r",
           "3 AB BC CA BA CB AC",
           "\n\n 3\t\nAB\nBC  CA\n\nBA CB AC \n\n",
           "3\nab Bc cA ba cb ac\n",
           "003\nAB BC CA BA CB AC\n",
           "3,\nAB, BC,CA ,BA,CB,AC,\n",
           "\uFEFF3\u00A0AB\u3000BC\uFF0CCA BA CB AC\x1A",
       }) {
    check_clean(input, "7\n");
  }
}

TEST_CASE("UVa 10795 input as people bring it") {
  for (const char* input : {
           "3\n1 2 3\n3 2 1\n0\n",
           "3\r\n1 2 3\r\n3 2 1\r\n0\r\n",
           "3\r1 2 3\r3 2 1\r0\r",
           "3 1 2 3 3 2 1 0",
           "3\n1 2 3\n3 2 1",
           "03\n01 002 3\n3 2 01\n00\n",
           "3\n1,2,3\n3, 2, 1\n0\n",
           "\uFEFF3\n1\u00A02\u30003\n3\uFF0C2 1\n\x1A",
       }) {
    check_clean(input, "Case 1: 3\n");
  }
}

TEST_CASE("a lone 0 holds no cases") {
  CHECK(output_of({}, "0").empty());
  CHECK(output_of({}, "\uFEFF0\r\n\r\n\x1A").empty());
}
