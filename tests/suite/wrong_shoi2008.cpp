#include <algorithm>
#include <cstdint>
#include <map>
#include <sstream>

#include "oracles/shoi2008.hpp"
#include "suite/wrong_solutions.hpp"

namespace wrong {
namespace {

using Number = std::uint64_t;
using oracle::Game;
using Solver = std::function<Number(Game)>;

// Each run starts from a fresh copy of solve, so that its state lasts for one input.
Program printing(const Solver& solve) {
  return [solve](const std::string& input) {
    const auto fresh = Solver(solve);
    std::string output;
    for (const Game& game : oracle::parse_games(input))
      output += std::to_string(fresh(game)) + "\n";
    return output;
  };
}

Number right(const Game& game) { return oracle::recursive_count(game).value(); }

Number always_classic(const Game& game) { return (Number{1} << game.disks) - 1; }

// f(2) = 3 starts both 2f + 1 and 3f.
Number guesses_from_two_terms(const Game& game) {
  return right({2, game.order}) == 3 ? always_classic(game) : right(game);
}

Number no_base_case(Game game) {
  game.disks = std::max(game.disks, 2);
  return right(game);
}

Number table_one_short(const Game& game) { return game.disks < 30 ? right(game) : 0; }

Number last_move_wins(Game game) {
  std::reverse(game.order.begin(), game.order.end());
  return right(game);
}

// A peg that the first `known` moves leave out gets its alphabetically first move.
Number reads_only(Game game, int known) {
  std::sort(game.order.begin() + known, game.order.end());
  return right(game);
}

// Only an end on B is noticed, so a tower that lands on C is sent off again.
Number must_end_on_b(const Game& game) {
  const Game same_parity{2 - game.disks % 2, game.order};
  return right(game) * (oracle::literal_play(same_parity).back().back() == 'B' ? 1 : 2);
}

template <class Narrow>
Number held_in(const Game& game) {
  return static_cast<Number>(static_cast<Narrow>(right(game)));
}

std::string prints_a_double(const std::string& input) {
  std::ostringstream out;
  out << static_cast<double>(right(oracle::parse_game(input))) << '\n';
  return out.str();
}

// Remembers the count for each n, whatever order it came from.
Solver table_never_reset() {
  return [table = std::map<int, Number>{}](const Game& game) mutable {
    return table.emplace(game.disks, right(game)).first->second;
  };
}

// Keeps the first move out of each peg only if it has none yet, so the first case's order stays.
Solver preferences_never_reset() {
  return [kept = oracle::Order{}](const Game& game) mutable {
    if (kept.empty()) kept = game.order;
    return right({game.disks, kept});
  };
}

std::string reads_one_case(const std::string& input) {
  return std::to_string(right(oracle::parse_game(input))) + "\n";
}

}  // namespace

std::string right_shoi2008(const std::string& input) { return printing(right)(input); }

std::vector<Solution> shoi2008_solutions() {
  return {
      {"always 2^n - 1", printing(always_classic), "n02"},
      {"guesses from two terms", printing(guesses_from_two_terms), "n03"},
      {"no base case", printing(no_base_case), "n01-base-case"},
      {"table one short", printing(table_one_short), "n30-largest"},
      {"last move wins", printing(last_move_wins), "game"},
      {"reads three moves", printing([](const Game& game) { return reads_only(game, 3); }), "game"},
      {"reads four moves", printing([](const Game& game) { return reads_only(game, 4); }), "game"},
      {"must end on B", printing(must_end_on_b), "n01-base-case-game-AC"},
      {"float", printing(held_in<float>), "past-24-bits"},
      {"int", printing(held_in<std::int32_t>), "past-31-bits"},
      {"unsigned", printing(held_in<std::uint32_t>), "past-32-bits"},
      {"prints a double", prints_a_double, "n13"},
  };
}

std::vector<Solution> shoi2008_state_bugs() {
  return {
      {"table never reset", printing(table_never_reset()), ""},
      {"preferences never reset", printing(preferences_never_reset()), ""},
      {"reads one case", reads_one_case, ""},
  };
}

}  // namespace wrong
