#include "replay/plan.hpp"

#include <algorithm>
#include <utility>

namespace hanoi {
namespace {

// From a tower of disks 1..size on the peg to their places in the position.
std::vector<Leg> spreading(Peg peg, int size, const Position& position) {
  std::vector<Leg> legs;
  for (int disk = size; disk >= 1; --disk) {
    const Peg place = position.peg_of(disk);
    if (place == peg) continue;
    const Peg aside = third_peg(peg, place);
    if (disk > 1) legs.push_back(tower_leg(disk - 1, {peg, aside}));
    legs.push_back(disk_leg(disk, {peg, place}));
    peg = aside;
  }
  return legs;
}

std::vector<Leg> gathering(const Position& position, int size, Peg peg) {
  std::vector<Leg> legs = spreading(peg, size, position);
  std::reverse(legs.begin(), legs.end());
  for (Leg& leg : legs) std::swap(leg.move.from, leg.move.to);
  return legs;
}

void append(std::vector<Leg>& legs, const std::vector<Leg>& more) {
  legs.insert(legs.end(), more.begin(), more.end());
}

}  // namespace

Count Plan::length() const {
  Count total = 0;
  for (const Leg& leg : legs) total += length_of(leg);
  return total;
}

std::vector<Leg> Plan::parts_of(const Leg& leg) const {
  const auto [from, to] = leg.move;
  const Peg spare = third_peg(from, to);
  const int smaller = leg.disk - 1;
  if (!trips.of(leg.disk, from).twice) {
    return {tower_leg(smaller, {from, spare}), disk_leg(leg.disk, {from, to}),
            tower_leg(smaller, {spare, to})};
  }
  return {tower_leg(smaller, {from, to}), disk_leg(leg.disk, {from, spare}),
          tower_leg(smaller, {to, from}), disk_leg(leg.disk, {spare, to}),
          tower_leg(smaller, {from, to})};
}

// The two rules are those of the proof in solver/priority_game.hpp.
Plan plan_game(const Priority& priority, int disks) {
  Plan plan{disks, {{tower(disks), 0, 0}}, {}, {}};
  std::array<Peg, 3> ends{};
  for (const Move move : preferences_of(priority)) {
    plan.trips.of(1, move.from) = {false, 1};
    ends[index_of(move.from)] = move.to;
  }

  for (int size = 2; size <= disks; ++size) {
    const std::array<Peg, 3> smaller_ends = ends;
    for (const Peg from : kPegs) {
      // The whole tower only ever leaves A, and from another peg its length might not fit.
      if (size == disks && from != Peg::A) continue;
      const Peg stop = smaller_ends[index_of(from)];
      const Count out = plan.trips.of(size - 1, from).length;
      const Count onward = plan.trips.of(size - 1, stop).length;
      const bool twice = smaller_ends[index_of(stop)] == from;
      plan.trips.of(size, from) = {twice, out + 1 + onward + (twice ? 1 + out : 0)};
      ends[index_of(from)] = twice ? stop : third_peg(from, stop);
    }
  }
  plan.legs = {tower_leg(disks, {Peg::A, ends[index_of(Peg::A)]})};
  return plan;
}

Plan plan_route(const Task& task, Method method) {
  Plan plan{task.disks, {}, {}, {}};
  for (int disk = 1; disk <= task.disks; ++disk) {
    plan.start.pegs[index_of(task.start.peg_of(disk))] |= only_disk(disk);
    for (const Peg peg : kPegs) {
      plan.trips.of(disk, peg) = {false, 2 * plan.trips.of(disk - 1, peg).length + 1};
    }
  }

  const Routes routes = find_routes(task);
  if (routes.disk == 0) return plan;
  const Peg from = task.start.peg_of(routes.disk);
  const Peg to = task.goal.peg_of(routes.disk);
  const Peg spare = third_peg(from, to);
  const int smaller = routes.disk - 1;
  if (takes_twice(routes, method)) {
    append(plan.legs, gathering(task.start, smaller, to));
    append(plan.legs, {disk_leg(routes.disk, {from, spare}), tower_leg(smaller, {to, from}),
                       disk_leg(routes.disk, {spare, to})});
    append(plan.legs, spreading(from, smaller, task.goal));
  } else {
    append(plan.legs, gathering(task.start, smaller, spare));
    append(plan.legs, {disk_leg(routes.disk, {from, to})});
    append(plan.legs, spreading(spare, smaller, task.goal));
  }
  return plan;
}

}  // namespace hanoi
