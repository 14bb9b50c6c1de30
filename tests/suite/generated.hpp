// Reads back what `generate` writes, and holds it against the oracles.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "oracles/shoi2008.hpp"
#include "oracles/uva10795.hpp"
#include "suite/wrong_solutions.hpp"
#include "support/harness.hpp"

namespace harness {

struct SampleFiles {
  std::string input;
  std::string output;
};

// By name, so in the order that a user runs them.
using SuiteFiles = std::map<std::string, SampleFiles>;

// What `hanoi generate ARGUMENTS DIR` writes.
SuiteFiles generated(Arguments arguments);

// The n in a sample's name, and the largest n among some cases.
int size_in(const std::string& name);
int largest_in(const std::vector<oracle::Pair>& tasks);

using Counter = std::uint64_t (*)(const oracle::Pair&);

// These two check the layout, the limits and the answers, and return the cases.
oracle::Game checked_game(const SampleFiles& pair);
std::vector<oracle::Pair> checked_tasks(const SampleFiles& files, Counter count);

// These two check the names as well, and return the distinct cases.
std::set<std::string> checked_shoi2008(const SuiteFiles& folder);
std::set<std::string> checked_uva10795(const SuiteFiles& folder, Counter count);

// The name of the first sample that the program fails. Empty if it passes all.
std::string first_failure(const SuiteFiles& folder, const wrong::Program& program);
void check_catches_all(const SuiteFiles& folder, const std::vector<wrong::Solution>& solutions);

}  // namespace harness
