// `hanoi show`: the position after K moves.
#include <vector>

#include "cli/commands.hpp"
#include "cli/seek.hpp"

namespace hanoi::cli {
namespace {

using std::to_string;

constexpr std::size_t kColumns = 80;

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
  if (width > kColumns) return "";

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

void show(const Options& options, const Streams& streams) {
  Walk walk = seek(options, streams);
  const Board board = walk.board();
  const std::string next = walk.at_end() ? "none, this is the end" : name_of(walk.next());
  write(streams.out, listing(board) + "Step " + to_string(options.skip) + " of " +
                         to_string(walk.plan().length()) + "\nNext move: " + next + "\n" +
                         picture(board, walk.plan().disks));
}

}  // namespace hanoi::cli
