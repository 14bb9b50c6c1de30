#include "oracles/shoi2008.hpp"

#include <algorithm>
#include <map>
#include <sstream>

namespace oracle {

std::vector<Order> all_orders() {
  Order order{"AB", "AC", "BA", "BC", "CA", "CB"};
  std::vector<Order> orders;
  do {
    orders.push_back(order);
  } while (std::next_permutation(order.begin(), order.end()));
  return orders;
}

std::string input_for(const Game& game) {
  std::string text = std::to_string(game.disks) + "\n";
  for (const std::string& move : game.order) text += move + " ";
  text.back() = '\n';
  return text;
}

std::vector<Game> parse_games(const std::string& input) {
  std::istringstream in(input);
  std::vector<Game> games;
  for (Game game{0, Order(6)}; in >> game.disks;) {
    for (std::string& move : game.order) in >> move;
    games.push_back(game);
  }
  return games;
}

Game parse_game(const std::string& input) { return parse_games(input).at(0); }

std::vector<std::string> literal_play(const Game& game, char start) {
  // The peg of each disk, the smallest first. A peg's first letter here is its top disk.
  std::string pegs(static_cast<std::size_t>(game.disks), start);
  std::vector<std::string> moves;
  std::optional<std::size_t> previous;
  while (pegs[0] == start || pegs.find_first_not_of(pegs[0]) != std::string::npos) {
    for (const std::string& move : game.order) {
      const std::size_t top = pegs.find_first_of(move);  // the smallest disk on either peg
      if (top == std::string::npos || pegs[top] != move[0] || top == previous) continue;
      pegs[top] = move[1];
      previous = top;
      moves.push_back(std::to_string(top + 1) + " " + move);
      break;
    }
  }
  return moves;
}

Count recursive_count(const Game& game) {
  struct Trip {
    Count steps;
    char end;
  };
  std::map<char, Trip> trips;
  for (const std::string& move : game.order) trips.emplace(move[0], Trip{1, move[1]});
  for (int size = 2; size <= game.disks; ++size) {
    std::map<char, Trip> larger;
    for (const auto& [start, first] : trips) {
      const Trip second = trips.at(first.end);
      larger[start] = second.end == start
                          ? Trip{sum({first.steps, 1, second.steps, 1, first.steps}), first.end}
                          : Trip{sum({first.steps, 1, second.steps}), second.end};
    }
    trips = larger;
  }
  return trips.at('A').steps;
}

}  // namespace oracle
