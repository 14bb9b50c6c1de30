// When --check guesses that floating point has rounded a count.
#include <cmath>
#include <cstdint>
#include <random>

#include "oracles/uva10795.hpp"
#include "support/catch.hpp"
#include "support/report.hpp"

using namespace harness;

namespace {

const std::string kGuess = "the right number, rounded by floating point.";
const std::string kLookFurther =
    "If your solution uses no floating point, look for another bug, such as an array that is too "
    "short.";

std::string cause_of_count(const std::string& input, std::uint64_t count,
                           const Arguments& flags = {}) {
  return cause(input, "Case 1: " + std::to_string(count), flags);
}

// The textbook's answer is 1, for the largest misplaced disk, plus two sums of powers of 2. Those
// count the moves that gather the smaller disks on the spare peg, from the start and from the goal.
using Exponents = std::vector<int>;

struct Formula {
  Exponents start;
  Exponents goal;
};

// Each power of 2 is a binary digit of the count. They are listed from the smallest up, which is
// the order in which a recursion adds them.
Exponents exponents_to_gather(const oracle::Pegs& pegs, char target) {
  const std::uint64_t moves = oracle::once_count({pegs, oracle::Pegs(pegs.size(), target)});
  Exponents exponents;
  for (int exponent = 0; exponent < 64; ++exponent) {
    if ((moves >> exponent) % 2 == 1) exponents.push_back(exponent);
  }
  return exponents;
}

// The pair's start and goal must differ.
Formula formula_of(const oracle::Pair& pair) {
  std::size_t largest = pair.start.size() - 1;
  while (pair.start[largest] == pair.goal[largest]) --largest;
  const char spare = oracle::other_than(pair.start[largest], pair.goal[largest]);
  return {exponents_to_gather(pair.start.substr(0, largest), spare),
          exponents_to_gather(pair.goal.substr(0, largest), spare)};
}

// A sum kept in an integer comes out the same, since pow makes each addition one of doubles.
double sum_with_pow(const Exponents& exponents) {
  double sum = 0;
  for (const int exponent : exponents) sum += std::pow(2, exponent);
  return sum;
}

// Four ways in which a solution may add up that formula.

std::uint64_t in_integers_with_pow(const Formula& formula) {
  const auto from_start = static_cast<std::uint64_t>(sum_with_pow(formula.start));
  const auto from_goal = static_cast<std::uint64_t>(sum_with_pow(formula.goal));
  return from_start + from_goal + 1;
}

std::uint64_t all_in_doubles(const Formula& formula) {
  const double sum = sum_with_pow(formula.start) + sum_with_pow(formula.goal);
  return static_cast<std::uint64_t>(sum + 1);
}

std::uint64_t in_doubles_but_the_last_one(const Formula& formula) {
  const double sum = sum_with_pow(formula.start) + sum_with_pow(formula.goal);
  return static_cast<std::uint64_t>(sum) + 1;
}

std::uint64_t in_two_passes_from_the_largest_disk(const Formula& formula) {
  Exponents exponents = {0};  // 2^0 is the largest disk's own move
  exponents.insert(exponents.end(), formula.start.rbegin(), formula.start.rend());
  exponents.insert(exponents.end(), formula.goal.rbegin(), formula.goal.rend());
  return static_cast<std::uint64_t>(sum_with_pow(exponents));
}

}  // namespace

TEST_CASE("every wrong count that pow or a double gives gets the guess") {
  for (const auto count_by : {in_integers_with_pow, all_in_doubles, in_doubles_but_the_last_one,
                              in_two_passes_from_the_largest_disk}) {
    std::mt19937_64 random(10795);
    int wrong_counts = 0;
    for (int round = 0; round < 100; ++round) {
      const oracle::Pair pair = oracle::random_pair(random, 51 + round % 10);
      const std::string input = oracle::input_for(pair);
      const std::uint64_t count = count_by(formula_of(pair));
      if (count == oracle::once_count(pair)) continue;
      ++wrong_counts;
      CAPTURE(input, count);
      CHECK(contains(cause_of_count(input, count), kGuess));
    }
    CHECK(wrong_counts > 30);
  }
}

TEST_CASE("SHOI2008's closed forms get the guess when pow works them out") {
  const auto power_of_3 = static_cast<std::uint64_t>(std::pow(3, 39));
  CHECK(contains(cause("40 AB BC CB AC BA CA", std::to_string(power_of_3)), kGuess));
  CHECK(contains(cause("40 AB BA CA BC CB AC", std::to_string(2 * power_of_3 - 1)), kGuess));
}

TEST_CASE("the guess gives its reason, and what to write in place of pow") {
  // The answer is 18014398509481983.
  const std::string text = cause(tower(54), "Case 1: 18014398509481985");
  for (const char* part : {"that may be the right number, rounded by floating point.",
                           "Above 2^53, a double cannot hold every whole number.",
                           "In place of pow, multiply in a loop or use a shift"}) {
    CAPTURE(part);
    CHECK(contains(text, part));
  }
}

TEST_CASE("the guess ends by looking beyond floating point, since another bug can land as close") {
  // The textbook's solution, in integers only but with global arrays of 55 pegs, can pass every
  // smaller case of the default suite. Then it prints one too many for this case.
  const std::string start =
      "3 3 1 3 2 3 2 3 2 1 1 2 1 3 2 3 2 3 2 3 2 2 3 1 1 3 3 3 3 1 "
      "3 1 2 1 2 1 2 2 2 1 1 2 3 2 2 3 3 1 2 1 2 1 3 1 3 3 1 ";
  const std::string goal =
      "3 2 3 1 3 3 1 3 1 1 2 2 3 1 3 1 1 3 1 2 3 1 3 1 2 1 3 2 1 2 "
      "2 2 2 1 1 3 1 1 3 3 2 2 1 2 2 3 1 1 2 1 1 2 3 2 3 1 2 ";
  const std::string task = "57 " + start + goal;
  CHECK(check(task, "Case 1: 81196138970302040\n").status == 0);

  const std::string text = cause(task, "Case 1: 81196138970302041");
  CHECK(contains(text, "that may be " + kGuess));
  CHECK_FALSE(contains(text, "guess holds"));
  CHECK(ends_with(text, kLookFurther));
}

TEST_CASE("a count within a few gaps gets the guess, and one further away gets none") {
  constexpr std::uint64_t kOne = 1;
  for (const int disks : {54, 55, 60, 63}) {
    const std::uint64_t right = (kOne << disks) - 1;
    const std::uint64_t gap = kOne << (disks - 53);  // between the doubles just below 2^disks
    CAPTURE(disks);
    for (const std::uint64_t near : {right - 3 * gap, right - 1, right + 1, right + 3 * gap}) {
      CHECK(contains(cause_of_count(tower(disks), near), kGuess));
    }
    CHECK(cause_of_count(tower(disks), right - 6 * gap) == "none");
    CHECK(cause_of_count(tower(disks), right + 6 * gap) == "none");
  }
  CHECK(cause(tower(55), "Case 1: -36028797018963968") == "none");
  CHECK(cause(tower(55), "Case 1: " + repeat("9", 190)) == "none");
}

TEST_CASE("a count that rounds up past 64 bits gets the guess") {
  CHECK(contains(cause(tower(64), "Case 1: 18446744073709551616"), kGuess));
}

TEST_CASE("there is no guess where doubles hold every whole number up to the answer") {
  // The answer is 2^53 - 1.
  CHECK(cause(tower(53), "Case 1: 9007199254740990") == "none");
  CHECK(cause(tower(53), "Case 1: 9007199254740992") == "none");
  CHECK(cause(tower(53), "Case 1: 9007199254740994") == "none");

  // The smaller disks start on the spare peg, and so the answer is 2^53.
  const std::string task = "54 " + repeat("3 ", 53) + "1 " + repeat("2 ", 54);
  CHECK(check(task, "Case 1: 9007199254740992\n").status == 0);
  CHECK(cause(task, "Case 1: 9007199254740993") == "none");
}

TEST_CASE("the count that is rounded is the one that was asked for") {
  // The accepted count is 2^60 - 1, and the minimum 2^59 + 1.
  const std::string task = "60 " + repeat("3 ", 59) + "1 " + repeat("1 ", 59) + "3";
  const std::string near_accepted = "Case 1: 1152921504606846976";
  const std::string near_minimum = "Case 1: 576460752303423488";
  CHECK(contains(cause(task, near_accepted), kGuess));
  CHECK(cause(task, near_minimum) == "none");
  CHECK(contains(cause(task, near_minimum, {"--shortest"}), kGuess));
  CHECK(cause(task, near_accepted, {"--shortest"}) == "none");
}

TEST_CASE("where the two routes nearly tie, the other one's count gets both causes") {
  // The accepted count is 2^60 - 1, and the minimum 2^60 - 3.
  const std::string task = "60 " + repeat("3 ", 58) + "1 2  1 2 " + repeat("3 ", 56) + "2 1";
  const std::string minimum = cause(task, "Case 1: 1152921504606846973");
  CHECK(contains(minimum, "that number equals the true minimum"));
  CHECK(contains(minimum, "Your count may also be " + kGuess));
  CHECK(ends_with(minimum, kLookFurther));

  const std::string accepted = cause(task, "Case 1: 1152921504606846975", {"--shortest"});
  CHECK(contains(accepted, "that number equals the accepted count"));
  CHECK(contains(accepted, "Your count may also be " + kGuess));
}
