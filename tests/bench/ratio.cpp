#include "ratio.hpp"

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <iterator>
#include <stdexcept>

#include "inputs.hpp"

namespace bench {
namespace {

double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

}  // namespace

void require_same_output(Job ours, Job reference) {
  ours.output = kScratch + "ours.out";
  reference.output = kScratch + "reference.out";
  wall_seconds(ours);
  wall_seconds(reference);
  std::ifstream one(ours.output);
  std::ifstream other(reference.output);
  using Bytes = std::istreambuf_iterator<char>;
  if (!std::equal(Bytes(one), Bytes(), Bytes(other), Bytes())) {
    throw std::runtime_error("the answers to " + ours.input + " disagree");
  }
}

void print_ratio(const std::string& label, const Job& top, const Job& bottom, int pairs) {
  std::vector<double> tops;
  std::vector<double> bottoms;
  std::vector<double> ratios;
  for (int i = 0; i < pairs; ++i) {
    tops.push_back(wall_seconds(top));
    bottoms.push_back(wall_seconds(bottom));
    ratios.push_back(tops.back() / bottoms.back());
  }
  std::printf("%-60s %6.2fx  (%.2f ms / %.2f ms, %d pairs)\n", label.c_str(), median(ratios),
              1000 * median(tops), 1000 * median(bottoms), pairs);
  std::fflush(stdout);
}

}  // namespace bench
