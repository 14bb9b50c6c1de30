#include "oracles/uva10795.hpp"

#include <algorithm>
#include <queue>
#include <sstream>
#include <stdexcept>

namespace oracle {
namespace {

Count gather(Pegs pegs, char target) {
  if (pegs.empty()) return 0;
  const char largest = pegs.back();
  pegs.pop_back();
  if (largest == target) return gather(pegs, target);
  return sum({gather(pegs, other_than(largest, target)), std::uint64_t{1} << pegs.size()});
}

struct Candidates {
  Count once;
  Count twice;
};

Candidates candidates(Pair pair) {
  if (pair.start.empty()) return {0, 0};
  const char from = pair.start.back();
  const char to = pair.goal.back();
  pair.start.pop_back();
  pair.goal.pop_back();
  if (from == to) return candidates(pair);
  const char spare = other_than(from, to);
  const Count tower = gather(Pegs(pair.start.size(), to), from);
  return {sum({gather(pair.start, spare), 1, gather(pair.goal, spare)}),
          sum({gather(pair.start, to), 1, tower, 1, gather(pair.goal, from)})};
}

}  // namespace

char other_than(char one, char two) { return static_cast<char>('1' + '2' + '3' - one - two); }

std::vector<Pegs> all_positions(int disks) {
  if (disks == 0) return {""};
  std::vector<Pegs> positions;
  for (const Pegs& smaller : all_positions(disks - 1)) {
    for (const char peg : {'1', '2', '3'}) positions.push_back(smaller + peg);
  }
  return positions;
}

std::vector<Pair> all_pairs(int disks) {
  const std::vector<Pegs> positions = all_positions(disks);
  std::vector<Pair> pairs;
  for (const Pegs& start : positions) {
    for (const Pegs& goal : positions) pairs.push_back({start, goal});
  }
  return pairs;
}

Pair random_pair(std::mt19937_64& random, int disks) {
  Pair pair;
  for (int disk = 0; disk < disks; ++disk) {
    pair.start += "123"[random() % 3];
    pair.goal += "123"[random() % 3];
  }
  return pair;
}

std::string input_for(const Pair& pair) {
  std::string text = std::to_string(pair.start.size()) + "\n";
  for (const Pegs& pegs : {pair.start, pair.goal}) {
    for (const char peg : pegs) text += {peg, ' '};
    text.back() = '\n';
  }
  return text;
}

std::vector<Pair> parse_pairs(const std::string& input) {
  std::istringstream in(input);
  std::vector<Pair> pairs;
  for (std::size_t disks = 0; in >> disks && disks > 0;) {
    Pair pair{Pegs(disks, '?'), Pegs(disks, '?')};
    for (char& peg : pair.start) in >> peg;
    for (char& peg : pair.goal) in >> peg;
    pairs.push_back(pair);
  }
  return pairs;
}

Pegs after_move(Pegs pegs, const std::string& move) {
  const std::size_t place = std::stoul(move) - 1;
  const auto from = static_cast<char>(move.at(move.size() - 2) - 'A' + '1');
  const auto to = static_cast<char>(move.back() - 'A' + '1');
  if (pegs.find(from) != place || pegs.find(to) <= place) {
    throw std::logic_error(move + " is illegal in " + pegs);
  }
  pegs[place] = to;
  return pegs;
}

std::map<Pegs, std::uint64_t> distances_from(const Pegs& start) {
  std::map<Pegs, std::uint64_t> distance{{start, 0}};
  std::queue<Pegs> frontier;
  for (frontier.push(start); !frontier.empty(); frontier.pop()) {
    const Pegs& here = frontier.front();
    for (const char from : {'1', '2', '3'}) {
      for (const char to : {'1', '2', '3'}) {
        if (here.find(from) >= here.find(to)) continue;
        Pegs next = here;
        next[here.find(from)] = to;
        if (distance.emplace(next, distance.at(here) + 1).second) frontier.push(next);
      }
    }
  }
  return distance;
}

std::uint64_t once_count(const Pair& pair) { return candidates(pair).once.value(); }

std::uint64_t minimum_count(const Pair& pair) {
  const Candidates both = candidates(pair);
  return std::min(both.once.value(), both.twice.value_or(both.once.value()));
}

}  // namespace oracle
