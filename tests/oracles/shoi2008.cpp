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

Game parse_game(const std::string& input) {
  std::istringstream in(input);
  Game game{0, Order(6)};
  in >> game.disks;
  for (std::string& move : game.order) in >> move;
  return game;
}

std::vector<std::string> literal_play(const Game& game) {
  std::map<char, std::vector<int>> pegs;
  for (int disk = game.disks; disk >= 1; --disk) pegs['A'].push_back(disk);
  std::vector<std::string> moves;
  int previous = 0;
  while (!pegs['A'].empty() || (!pegs['B'].empty() && !pegs['C'].empty())) {
    for (const std::string& move : game.order) {
      std::vector<int>& from = pegs[move[0]];
      std::vector<int>& to = pegs[move[1]];
      if (from.empty() || from.back() == previous) continue;
      if (!to.empty() && to.back() < from.back()) continue;
      previous = from.back();
      from.pop_back();
      to.push_back(previous);
      moves.push_back(std::to_string(previous) + " " + move);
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
