/* SHOI2008's text format. A case is n and the six moves, highest priority first; its answer is the
 * number of steps. The judge gives one case, but any number may follow each other here.
 */
#pragma once

#include <algorithm>
#include <cctype>
#include <stdexcept>
#include <string>

#include "judge/numbers.hpp"
#include "solver/priority.hpp"

namespace hanoi {
namespace shoi2008 {

struct Case {
  int disks;  // 1 to largest_n(recurrence)
  Priority priority;
  Recurrence recurrence;
};

inline bool parse_move(std::string text, Move& move) {
  for (char& byte : text) byte = static_cast<char>(std::toupper(static_cast<unsigned char>(byte)));
  for (const Move candidate : kMoves) {
    move = candidate;
    if (name_of(move) == text) return true;
  }
  return false;
}

inline Priority read_priority(Tokens& tokens) {
  MoveOrder order{};
  std::string repeat;
  for (Move& move : order) {
    const Token& token = tokens.take();
    if (!parse_move(token.text, move)) {
      throw Unexpected(token.line, "a move (AB, AC, BA, BC, CA, CB once each)", token.text);
    }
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
  if (n.value == 0) throw Unexpected(n.line, wanted_n(), "0");
  const Priority priority = read_priority(tokens);
  const Recurrence recurrence = fit_recurrence(priority.order());
  const int largest = largest_n(recurrence);
  if (n.value > static_cast<Count>(largest)) {
    throw std::overflow_error(at_line(n.line) + "the count for n = " + std::to_string(n.value) +
                              " passes 64 bits; the largest n that fits this order is " +
                              std::to_string(largest));
  }
  return {static_cast<int>(n.value), priority, recurrence};
}

// Calls visit(case) while it returns true. The first n has been read already.
template <class Visit>
void for_each_case(Tokens& tokens, DiskCount n, Visit visit) {
  while (visit(read_case(tokens, n)) && !tokens.at_end()) n = read_disk_count(tokens);
}

inline std::string answer_line(const Case& game) {
  return std::to_string(extrapolate(game.recurrence, game.disks)) + "\n";
}

}  // namespace shoi2008
}  // namespace hanoi
