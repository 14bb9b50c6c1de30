// The working of a UVa 10795 case: the cost of each part of both routes.
#include "judge/uva10795.hpp"
#include "explain/table.hpp"
#include "explain/working.hpp"
#include "solver/names.hpp"
#include "solver/routes.hpp"
#include "solver/third_peg.hpp"

namespace hanoi {
namespace {

using std::to_string;

constexpr std::size_t kCostColumn = 38;
constexpr std::size_t kColumns = 80;
constexpr int kMostDisksInTables = 12;

std::string row(const std::string& label, const std::string& cost) {
  std::string text = "  " + label;
  text.resize(kCostColumn, ' ');
  return text + cost + "\n";
}

// A gathering's cost, and what each disk adds to it where that fits on the line.
std::string itemised(Count cost) {
  std::string terms;
  for (Count power = Count{1} << (kMaxDisks - 1); power > 0; power /= 2) {
    if ((cost & power) != 0) terms += (terms.empty() ? "" : " + ") + to_string(power);
  }
  const std::string total = to_string(cost);
  const std::string sum = total + " = " + terms;
  const bool has_several_terms = cost != 0 && terms != total;
  return has_several_terms && kCostColumn + sum.size() <= kColumns ? sum : total;
}

std::string from_to(Peg from, Peg to) {
  return std::string(" from ") + name_of(from) + " to " + name_of(to);
}

std::string disks_up_to(int disks) {
  return disks == 1 ? "disk 1" : "disks 1.." + to_string(disks);
}

std::string move_row(int disk, Peg from, Peg to) {
  return row("move disk " + to_string(disk) + from_to(from, to), "1");
}

// These three rows are about the smaller disks, and are left out if there are none.
std::string gather_row(const Task& task, int smaller, Peg peg) {
  if (smaller == 0) return "";
  return row("gather " + disks_up_to(smaller) + " on " + name_of(peg),
             itemised(gather(task.start, smaller, peg)));
}

std::string carry_row(int smaller, Peg from, Peg to) {
  if (smaller == 0) return "";
  return row("carry " + disks_up_to(smaller) + from_to(from, to), to_string(tower_moves(smaller)));
}

std::string spread_row(const Task& task, int smaller, Peg peg) {
  if (smaller == 0) return "";
  return row("spread " + disks_up_to(smaller) + " from " + name_of(peg),
             itemised(gather(task.goal, smaller, peg)));
}

std::string both_routes(const Task& task, int largest) {
  const int smaller = largest - 1;
  const auto [from, to, spare] = crossing_of(task, largest);

  std::string text = "The largest misplaced disk is " + to_string(largest) + ": it must go" +
                     from_to(from, to) + ".\n";
  if (smaller > 0) {
    text +=
        "To gather on a peg, go from the largest disk down. A disk that is there is free.\n"
        "Otherwise disk d costs 2^(d-1), and the smaller ones gather on the third peg.\n"
        "Spreading out to the goal is a gathering, played backwards.\n";
  }

  text += "Once:\n";
  text += gather_row(task, smaller, spare);
  text += move_row(largest, from, to);
  text += spread_row(task, smaller, spare);
  text += row("total", to_string(count_once(task)));

  const std::optional<Count> twice = count_twice(task);
  text += "Twice:\n";
  text += gather_row(task, smaller, to);
  text += move_row(largest, from, spare);
  text += carry_row(smaller, to, from);
  text += move_row(largest, spare, to);
  text += spread_row(task, smaller, from);
  text += row("total", twice ? to_string(*twice) : "2^64 or more (past 64 bits)");
  return text;
}

std::string verdict(const Task& task) {
  const Counts counts = counts_of(task);
  const std::string accepted = "The accepted method takes \"once\"";
  if (counts.disputed()) {
    return accepted + ", but \"twice\" is shorter.\nThe minimum, which --shortest prints, is " +
           to_string(counts.minimum) + ".\n";
  }
  const bool tie = count_twice(task) == counts.accepted;
  return accepted + (tie ? "; the two routes tie.\n" : ", which is the shorter route.\n");
}

// The rows follow the loop in gather(), whose count has a binary digit for each disk.
std::string gathering_table(const Position& position, int disks, Peg target) {
  const Count total = gather(position, disks, target);
  std::string text = table_row({"disk", "is on", "target", "cost"});
  for (int disk = disks; disk >= 1; --disk) {
    const Peg peg = position.peg_of(disk);
    const Count cost = total & (Count{1} << (disk - 1));
    text += table_row({to_string(disk), {name_of(peg)}, {name_of(target)}, to_string(cost)});
    target = third_peg(peg, target);
  }
  return text;
}

// The two gatherings of the accepted route, for a student to hold against their own code.
std::string gathering_tables(const Task& task, int largest) {
  if (largest == 1 || largest > kMostDisksInTables) return "";
  const Peg spare = crossing_of(task, largest).spare;
  const std::string heading = std::string("\"Once\" gathers on ") + name_of(spare) + " from the ";
  return heading + "start:\n" + gathering_table(task.start, largest - 1, spare) + heading +
         "goal, which costs the same as spreading out:\n" +
         gathering_table(task.goal, largest - 1, spare);
}

}  // namespace

std::string working(const Task& task, Method method) {
  std::string text = "UVa 10795, n = " + to_string(task.disks) + " (pegs 1, 2, 3 are A, B, C)\n";
  text += "As the judge writes it (n, start row, goal row):\n" + uva10795::input_lines(task);
  const int largest = disks_in_play(task);
  if (largest == 0) {
    text += "Every disk is already on its goal peg, so nothing moves.\n";
  } else {
    text += both_routes(task, largest) + verdict(task) + gathering_tables(task, largest);
  }
  return text + "Answer: " + to_string(counts_of(task).by(method)) + "\n";
}

}  // namespace hanoi
