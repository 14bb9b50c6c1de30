#include "judge/shoi2008.hpp"

#include <algorithm>
#include <cctype>

namespace hanoi::shoi2008 {
namespace {

// A move that the order has listed before.
struct Repeat {
  Move move;
  LineNumber line;
};

// Six moves with a repeat must also leave one out, and the message names both.
InputError repeat_error(Repeat repeat, const MoveOrder& order) {
  const auto is_missing = [&](Move move) {
    return std::find(order.begin(), order.end(), move) == order.end();
  };
  const Move missing = *std::find_if(kMoves.begin(), kMoves.end(), is_missing);
  return InputError{at_line(repeat.line) + "move " + name_of(repeat.move) + " is listed twice (" +
                    name_of(missing) + " is missing)"};
}

Priority read_priority(Tokens& tokens) {
  MoveOrder order{};
  std::optional<Repeat> first_repeat;
  for (std::size_t place = 0; place < order.size(); ++place) {
    const Token token = tokens.take();
    const std::optional<Move> move = parse_move(token.text);
    if (!move) {
      throw InputError(token.line, "a move (AB, AC, BA, BC, CA, CB once each)", token.text);
    }
    const bool listed_before = std::count(order.begin(), order.begin() + place, *move) > 0;
    if (listed_before && !first_repeat) first_repeat = Repeat{*move, token.line};
    order[place] = *move;
  }
  if (first_repeat) throw repeat_error(*first_repeat, order);
  return Priority(order);
}

Case read_case(Tokens& tokens, DiskCount n) {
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

}  // namespace

std::optional<Move> parse_move(std::string_view text) {
  std::string name(text);
  for (char& byte : name) byte = static_cast<char>(std::toupper(static_cast<unsigned char>(byte)));
  for (const Move move : kMoves) {
    if (name_of(move) == name) return move;
  }
  return std::nullopt;
}

void read_cases(Tokens& tokens, DiskCount n, const std::function<bool(const Case&)>& visit) {
  while (visit(read_case(tokens, n)) && !tokens.peek().text.empty()) n = disk_count(tokens.take());
}

std::string input_lines(const Case& game) {
  return std::to_string(game.disks) + "\n" + name_of(game.priority) + "\n";
}

std::string answer_line(Count steps) { return std::to_string(steps) + "\n"; }

}  // namespace hanoi::shoi2008
