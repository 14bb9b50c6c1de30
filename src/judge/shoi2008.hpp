// SHOI2008's text format. A case is n and the six moves, highest priority first; its answer is the
// number of steps. Luogu gives one case, but any number may follow each other here.
#pragma once

#include <algorithm>
#include <cctype>
#include <functional>
#include <optional>
#include <string>

#include "judge/tokens.hpp"
#include "solver/priority.hpp"

namespace hanoi::shoi2008 {

struct Case {
  int disks;  // 1 to largest_n(recurrence)
  Priority priority;
  Recurrence recurrence;
};

inline std::optional<Move> parse_move(std::string_view text) {
  std::string name(text);
  for (char& byte : name) byte = static_cast<char>(std::toupper(static_cast<unsigned char>(byte)));
  for (const Move move : kMoves) {
    if (name_of(move) == name) return move;
  }
  return std::nullopt;
}

inline Priority read_priority(Tokens& tokens) {
  MoveOrder order{};
  std::string repeat;
  for (Move& move : order) {
    const Token token = tokens.take();
    const std::optional<Move> parsed = parse_move(token.text);
    if (!parsed) {
      throw InputError(token.line, "a move (AB, AC, BA, BC, CA, CB once each)", token.text);
    }
    move = *parsed;
    if (repeat.empty() && std::count(order.data(), &move, move) > 0) {
      repeat = at_line(token.line) + "move " + name_of(move) + " is listed twice";
    }
  }
  for (const Move move : kMoves) {
    if (std::count(order.begin(), order.end(), move) == 0) {
      throw InputError(repeat + " (" + name_of(move) + " is missing)");
    }
  }
  return Priority(order);
}

inline Case read_case(Tokens& tokens, DiskCount n) {
  if (n.value == 0) throw n.out_of_range();
  const Priority priority = read_priority(tokens);
  const Recurrence recurrence = fit_recurrence(priority.order());
  const int largest = largest_n(recurrence);
  if (n.value > static_cast<Count>(largest)) {
    throw InputError(at_line(n.line) + "the count for n = " + std::to_string(n.value) +
                     " passes 64 bits; the largest n that fits this order is " +
                     std::to_string(largest));
  }
  return {static_cast<int>(n.value), priority, recurrence};
}

// Visits cases for as long as that returns true. The first n has been read already.
inline void read_cases(Tokens& tokens, DiskCount n, const std::function<bool(const Case&)>& visit) {
  while (visit(read_case(tokens, n)) && !tokens.peek().text.empty()) n = disk_count(tokens.take());
}

inline std::string answer_line(const Case& game) {
  return std::to_string(extrapolate(game.recurrence, game.disks)) + "\n";
}

}  // namespace hanoi::shoi2008
