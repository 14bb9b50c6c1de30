// SHOI2008, answered in two ways that fit nothing.
#pragma once

#include <string>
#include <vector>

#include "oracles/count.hpp"

namespace oracle {

using Order = std::vector<std::string>;  // such as {"AB", "BC", ...}

struct Game {
  int disks;
  Order order;
};

std::vector<Order> all_orders();
std::string input_for(const Game& game);
std::vector<Game> parse_games(const std::string& input);
Game parse_game(const std::string& input);  // the first

// The statement's rule, without the stacks that the solver plays on. A move reads like "2 AC".
std::vector<std::string> literal_play(const Game& game, char start = 'A');

// By the count and the end peg of each size of tower from each start peg.
Count recursive_count(const Game& game);

}  // namespace oracle
