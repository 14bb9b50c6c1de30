#include "replay/text.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <vector>

namespace hanoi {
namespace {

using std::to_string;

constexpr std::size_t kWidestPicture = 80;  // in columns
// The longest leg whose text is kept, in moves. All the kept texts then stay under 1 MiB.
constexpr Count kLongestKept = 8192;

std::string line_of(const Leg& leg) { return to_string(leg.disk) + " " + name_of(leg.move) + "\n"; }

using LegTexts = std::map<std::tuple<int, Peg, Peg, bool>, std::string>;

// The moves of a leg, one a line. The same leg comes up again and again, so its text is kept.
const std::string& text_of(const Leg& leg, const Plan& plan, LegTexts& kept) {
  std::string& text = kept[{leg.disk, leg.move.from, leg.move.to, leg.with_smaller}];
  if (!text.empty()) return text;
  if (!leg.with_smaller) return text = line_of(leg);
  for (const Leg& part : plan.parts_of(leg)) text += text_of(part, plan, kept);
  return text;
}

std::vector<int> bottom_up(const Board& board, Peg peg) {
  std::vector<int> disks;
  for (int disk = kMaxDisks; disk >= 1; --disk) {
    if ((board.on(peg) & only_disk(disk)) != 0) disks.push_back(disk);
  }
  return disks;
}

std::string listing(const Board& board) {
  std::string text;
  for (const Peg peg : kPegs) {
    text += {name_of(peg), ':'};
    for (const int disk : bottom_up(board, peg)) text += " " + to_string(disk);
    text += '\n';
  }
  return text;
}

// Disk d reaches d columns to each side of its peg. Empty if the towers would be too wide.
std::string picture(const Board& board, int disks) {
  const auto radius = static_cast<std::size_t>(disks);
  const std::size_t pitch = 2 * radius + 2;
  const std::size_t width = 3 * pitch - 1;
  if (width > kWidestPicture) return "";

  std::vector<std::string> rows(radius + 1, std::string(width, ' '));  // from the base up
  for (const Peg peg : kPegs) {
    const std::size_t centre = index_of(peg) * pitch + radius;
    const auto draw = [centre](std::string& row, std::size_t reach, char fill) {
      row.replace(centre - reach, 2 * reach + 1, 2 * reach + 1, fill);
    };
    draw(rows[0], radius, '-');
    std::size_t height = 0;
    for (const int disk : bottom_up(board, peg)) {
      draw(rows[++height], static_cast<std::size_t>(disk), '=');
    }
    for (std::string& row : rows) row[centre] = '|';
    rows[0][centre] = name_of(peg);
  }

  std::string text = "\n";
  for (auto row = rows.rbegin(); row != rows.rend(); ++row) {
    text += row->substr(0, row->find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

}  // namespace

void list_moves(Walk walk, Count count, const std::function<void(std::string_view)>& write) {
  LegTexts kept;
  while (count > 0 && !walk.at_end()) {
    const Leg leg = walk.take(std::min(count, kLongestKept));
    write(text_of(leg, walk.plan(), kept));
    count -= walk.plan().length_of(leg);
  }
}

std::string describe_step(Walk walk, Count step) {
  const Board board = walk.board();
  const std::string next = walk.at_end() ? "none, this is the end\n" : line_of(walk.take(1));
  return listing(board) + "Step " + to_string(step) + " of " + to_string(walk.plan().length()) +
         "\nNext move: " + next + picture(board, walk.plan().disks);
}

}  // namespace hanoi
