// Test data in the judges' exact layouts and within their limits.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "solver/routes.hpp"

namespace hanoi::suite {

// One NAME.in with its NAME.out.
struct Sample {
  int disks;          // the largest n in it
  std::string probe;  // what it is there to catch, as part of a file name
  std::size_t cases;
  std::string input;
  std::string output;
};

using Suite = std::vector<Sample>;
using Seed = std::uint64_t;

// Chosen cases are filled up to this many samples with random ones.
constexpr std::size_t kSuiteSize = 200;

Suite shoi2008_chosen(Seed seed);
Suite shoi2008_all();
Suite uva10795_chosen(Seed seed, Method method);
Suite uva10795_all(Method method);

}  // namespace hanoi::suite
