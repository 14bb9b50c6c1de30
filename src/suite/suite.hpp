// Test data in the judges' exact layouts and within their limits. A seed's bytes change only with
// an upgrade step in src/CHANGELOG.md, and they depend on the order of the draws from Random.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "judge/shoi2008.hpp"
#include "solver/routes.hpp"

namespace hanoi::suite {

// One NAME.in with its NAME.out.
struct Sample {
  int disks;          // the largest n in it
  std::string probe;  // what it is there to catch, as part of a file name
  std::size_t cases;
  std::size_t above_minimum;  // cases whose answer is the accepted count, with a shorter route
  std::string input;
  std::string output;
};

using Suite = std::vector<Sample>;
using Seed = std::uint64_t;

// What to do with UVa 10795 cases whose accepted count is not the true minimum.
enum class Disputed { Keep, LeaveOut };

enum class Kind {
  Chosen,  // for debugging: chosen cases, filled up to kSuiteSize samples with random ones
  All,     // every SHOI2008 input, or every small UVa 10795 case
  Upload,  // for scoring on a judge: 20 samples
};

constexpr std::size_t kSuiteSize = 200;

Suite shoi2008_suite(Kind kind, Seed seed);
Suite uva10795_suite(Kind kind, Seed seed, Method method, Disputed disputed);

// For a stress loop: the one case that a seed stands for.
shoi2008::Case shoi2008_single(Seed seed);
Task uva10795_single(Seed seed, Disputed disputed);

// Seeds 1, 2, 3... go from 1 to the limit and round again, so that a first failure is small.
constexpr int disks_for(Seed seed, int limit) {
  const auto rest = static_cast<int>(seed % static_cast<Seed>(limit));
  return rest == 0 ? limit : rest;
}

}  // namespace hanoi::suite
