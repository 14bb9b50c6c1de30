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

struct Pair {
  std::string input;
  std::string output;
};
using Folder = std::map<std::string, Pair>;  // by name, so in the order that a user runs them

// What `hanoi generate ARGUMENTS DIR` writes.
Folder generated(Arguments arguments);

// The n in a sample's name, and the largest n among some cases.
int size_in(const std::string& name);
int largest_in(const std::vector<oracle::Pair>& tasks);

using Counter = std::uint64_t (*)(const oracle::Pair&);

// These two check the layout, the limits and the answers, and return the cases.
oracle::Game checked_game(const Pair& pair);
std::vector<oracle::Pair> checked_tasks(const Pair& files, Counter count);

// These two check the names as well, and return the distinct cases.
std::set<std::string> checked_shoi2008(const Folder& folder);
std::set<std::string> checked_uva10795(const Folder& folder, Counter count);

// The name of the first sample that the program fails. Empty if it passes all.
std::string first_failure(const Folder& folder, const wrong::Program& program);
void check_catches_all(const Folder& folder, const std::vector<wrong::Solution>& solutions);

}  // namespace harness
