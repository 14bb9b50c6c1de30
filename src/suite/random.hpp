// Random choices that are the same on every standard library. The standard fixes mt19937_64's
// output, but not what its distributions or std::shuffle make of it. Nor does it fix the order in
// which a call's arguments are evaluated, so callers draw once a statement.
#pragma once

#include <cstddef>
#include <random>

#include "suite/suite.hpp"

namespace hanoi::suite {

class Random {
 public:
  explicit Random(Seed seed) : engine_(seed) {}

  int from_1_to(int most) { return 1 + static_cast<int>(below(static_cast<std::size_t>(most))); }

  template <class Choices>
  const typename Choices::value_type& pick(const Choices& choices) {
    return choices[below(choices.size())];
  }

 private:
  // For bounds this small, the remainder's bias is under 2^-50.
  std::size_t below(std::size_t bound) { return static_cast<std::size_t>(engine_() % bound); }

  std::mt19937_64 engine_;
};

}  // namespace hanoi::suite
