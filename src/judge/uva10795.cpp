#include "judge/uva10795.hpp"

namespace hanoi::uva10795 {
namespace {

Position read_row(Tokens& tokens, Layout& layout, int disks, PartKind row) {
  Position position;
  for (int disk = 1; disk <= disks; ++disk) {
    const Token token = tokens.take();
    layout.count(token, {row, static_cast<std::uint64_t>(disks)});
    if (!is_peg(token.text)) {
      const std::string wanted = "the " + name_of(row) + " peg of disk " + std::to_string(disk);
      throw InputError(token.line, wanted + " (1 to 3)", token.text);
    }
    position.put(disk, static_cast<Peg>(token.text.back() - '1'));  // 1, 2, 3 are A, B, C
  }
  return position;
}

Task read_case(Tokens& tokens, Layout& layout, DiskCount n) {
  if (n.value > kMaxDisks) throw n.out_of_range();
  const int disks = static_cast<int>(n.value);
  const Position start = read_row(tokens, layout, disks, PartKind::StartRow);
  const Position goal = read_row(tokens, layout, disks, PartKind::GoalRow);
  return {disks, start, goal};
}

}  // namespace

// Nearly every token of a batch is a peg, and parse_number would be slower than this.
bool is_peg(std::string_view text) {
  while (text.size() > 1 && text[0] == '0') text.remove_prefix(1);
  return text.size() == 1 && text[0] >= '1' && text[0] <= '3';
}

void read_cases(Tokens& tokens, DiskCount n, const std::function<bool(const Task&)>& visit,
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
    // After a miscount the error often blames a later, innocent line, so the note comes first.
    layout.finish(tokens.stop());
    throw;
  }

  const Unread unread = tokens.stop();
  layout.finish(unread);
  if (n.value == 0 && unread.first_line) {
    note(at_line(*unread.first_line) + "text after the closing 0 was not read");
  }
}

std::string input_lines(const Task& task) {
  std::string text = std::to_string(task.disks) + "\n";
  for (const Position& position : {task.start, task.goal}) {
    for (int disk = 1; disk <= task.disks; ++disk) {
      text += "123"[index_of(position.peg_of(disk))];
      text += disk < task.disks ? ' ' : '\n';
    }
  }
  return text;
}

std::string answer_line(std::uint64_t case_number, Count moves) {
  return "Case " + std::to_string(case_number) + ": " + std::to_string(moves) + "\n";
}

}  // namespace hanoi::uva10795
