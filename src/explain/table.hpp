// The small tables in a worked solution.
#pragma once

#include <array>
#include <string>

namespace hanoi {

// One line of four cells, each against the right edge of its column. A cell has at most 8 bytes.
inline std::string table_row(const std::array<std::string, 4>& cells) {
  constexpr std::size_t kWidth = 10;
  std::string text;
  for (const std::string& cell : cells) text += std::string(kWidth - cell.size(), ' ') + cell;
  return text + "\n";
}

}  // namespace hanoi
