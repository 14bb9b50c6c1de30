// UVa 10795's text format. A case is n, the start peg of each disk from the smallest up, and the
// goal peg of each; its answer is "Case i: moves". An n of 0 closes the input.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "judge/layout.hpp"
#include "judge/tokens.hpp"
#include "solver/gather.hpp"

namespace hanoi::uva10795 {

// 1 to 3, or 0 if the text is no peg. Nearly every token is one, and parse_number slows a batch.
inline int peg_number(std::string_view text) {
  while (text.size() > 1 && text[0] == '0') text.remove_prefix(1);
  return text.size() == 1 && text[0] >= '1' && text[0] <= '3' ? text[0] - '0' : 0;
}

inline Position read_row(Tokens& tokens, Layout& layout, int disks, const char* row) {
  Position position;
  for (int disk = 1; disk <= disks; ++disk) {
    const Token token = tokens.take();
    layout.count(token, {row, static_cast<std::uint64_t>(disks)});
    const int peg = peg_number(token.text);
    if (peg == 0) {
      const std::string wanted = "the " + std::string(row) + " peg of disk " + std::to_string(disk);
      throw InputError(token.line, wanted + " (1 to 3)", token.text);
    }
    position.put(disk, static_cast<Peg>(peg - 1));
  }
  return position;
}

inline Task read_case(Tokens& tokens, Layout& layout, DiskCount n) {
  if (n.value > kMaxDisks) throw n.out_of_range();
  const int disks = static_cast<int>(n.value);
  const Position start = read_row(tokens, layout, disks, "start");
  const Position goal = read_row(tokens, layout, disks, "goal");
  return {disks, start, goal};
}

// Visits cases for as long as that returns true. The first n has been read already.
inline void read_cases(Tokens& tokens, DiskCount n, const std::function<bool(const Task&)>& visit,
                       const Note& note) {
  Layout layout(n.line, note);
  try {
    while (visit(read_case(tokens, layout, n)) && !tokens.peek().text.empty()) {
      const Token token = tokens.take();
      layout.count(token, kOneN);
      n = disk_count(token);
      if (n.value == 0) break;
    }
  } catch (const InputError&) {
    // The error often blames a later, innocent line.
    layout.finish(tokens.stop());
    throw;
  }

  const Unread unread = tokens.stop();
  layout.finish(unread);
  if (n.value == 0 && unread.first_line) {
    note(at_line(*unread.first_line) + "text after the closing 0 was not read");
  }
}

// The three lines of a case, as the judge writes them.
inline std::string input_lines(const Task& task) {
  std::string text = std::to_string(task.disks) + "\n";
  for (const Position& position : {task.start, task.goal}) {
    for (int disk = 1; disk <= task.disks; ++disk) {
      text += {"123"[index_of(position.peg_of(disk))], disk < task.disks ? ' ' : '\n'};
    }
  }
  return text;
}

inline std::string answer_line(std::uint64_t case_number, Count moves) {
  return "Case " + std::to_string(case_number) + ": " + std::to_string(moves) + "\n";
}

}  // namespace hanoi::uva10795
