#include "judge/uva10795.hpp"
#include "explain/working.hpp"
#include "solver/priority.hpp"

namespace hanoi {
namespace {

using std::to_string;

constexpr std::size_t kCostColumn = 38;
constexpr std::size_t kColumns = 80;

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
  return cost == 0 || terms == total || kCostColumn + sum.size() > kColumns ? total : sum;
}

std::string from_to(Peg from, Peg to) {
  return std::string(" from ") + name_of(from) + " to " + name_of(to);
}

std::string total(const Route& route) {
  return row("total", route.fits() ? to_string(route.length()) : "2^64 or more (past 64 bits)");
}

std::string phases(const Task& task, const Routes& routes) {
  const Peg from = task.start.peg_of(routes.disk);
  const Peg to = task.goal.peg_of(routes.disk);
  const Peg spare = third_peg(from, to);
  const std::string disk = "disk " + to_string(routes.disk);
  const std::string smaller =
      routes.disk == 2 ? "disk 1" : "disks 1.." + to_string(routes.disk - 1);

  // With disk 1 as the largest there are no smaller disks, and their lines are left out.
  const auto if_smaller = [&](const std::string& line) { return routes.disk > 1 ? line : ""; };
  const auto move = [&](Peg source, Peg target) {
    return row("move " + disk + from_to(source, target), "1");
  };
  const auto gather = [&](const Route& route, Peg peg) {
    return if_smaller(row("gather " + smaller + " on " + name_of(peg), itemised(route.gather)));
  };
  const auto spread = [&](const Route& route, Peg peg) {
    return if_smaller(row("spread " + smaller + " from " + name_of(peg), itemised(route.spread)));
  };

  std::string text = "The largest misplaced disk is " + to_string(routes.disk) + ": it must go" +
                     from_to(from, to) + ".\n";
  text += if_smaller(
      "To gather on a peg, go from the largest disk down. A disk that is there is free.\n"
      "Otherwise disk d costs 2^(d-1), and the smaller ones gather on the third peg.\n"
      "Spreading out to the goal is a gathering, played backwards.\n");
  text += "Once:\n" + gather(routes.once, spare) + move(from, to) + spread(routes.once, spare) +
          total(routes.once);
  text += "Twice:\n" + gather(routes.twice, to) + move(from, spare);
  text +=
      if_smaller(row("carry " + smaller + from_to(to, from), to_string(routes.twice.cross - 2)));
  return text + move(spare, to) + spread(routes.twice, from) + total(routes.twice);
}

std::string verdict(const Routes& routes) {
  const std::string accepted = "The accepted method takes \"once\"";
  if (routes.twice_is_shorter()) {
    return accepted + ", but \"twice\" is shorter.\nThe minimum, which --shortest prints, is " +
           to_string(routes.twice.length()) + ".\n";
  }
  const bool tie = routes.twice.fits() && routes.twice.length() == routes.once.length();
  return accepted + (tie ? "; the two routes tie.\n" : ", which is the shorter route.\n");
}

}  // namespace

std::string working(const Task& task) {
  const Routes routes = find_routes(task);
  std::string text = "UVa 10795, n = " + to_string(task.disks) + " (pegs 1, 2, 3 are A, B, C)\n";
  text += "As the judge writes it (n, start row, goal row):\n" + uva10795::input_lines(task);
  text += routes.disk == 0 ? "Every disk is already on its goal peg, so nothing moves.\n"
                           : phases(task, routes) + verdict(routes);
  return text + "Answer: " + to_string(route_length(routes, Method::Accepted)) + "\n";
}

}  // namespace hanoi
