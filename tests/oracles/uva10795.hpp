// UVa 10795, in two ways. The search assumes nothing. The recursion codes the solver's two routes a
// second time, so it checks the arithmetic at sizes that the search cannot reach.
#pragma once

#include <map>
#include <random>
#include <string>
#include <vector>

#include "oracles/count.hpp"

namespace oracle {

using Pegs = std::string;  // '1' to '3' for each disk, the smallest first

struct Pair {
  Pegs start;
  Pegs goal;
};

char other_than(char one, char two);  // the peg that is left, given two different ones
std::vector<Pegs> all_positions(int disks);
std::vector<Pair> all_pairs(int disks);
Pair random_pair(std::mt19937_64& random, int disks);
std::string input_for(const Pair& pair);  // one case, without the closing 0
std::vector<Pair> parse_pairs(const std::string& input);

// Makes a move such as "2 AC". Throws if it is illegal.
Pegs after_move(Pegs pegs, const std::string& move);

// Breadth-first search: the distance to every position.
std::map<Pegs, std::uint64_t> distances_from(const Pegs& start);

// The shortest route on which the largest misplaced disk moves once, and the shortest of all.
std::uint64_t once_count(const Pair& pair);
std::uint64_t minimum_count(const Pair& pair);

}  // namespace oracle
