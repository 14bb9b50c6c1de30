#include "replay/plan.hpp"

#include <algorithm>
#include <utility>

#include "solver/third_peg.hpp"

namespace hanoi {
namespace {

// The legs that take a tower of disks 1..size from the peg to their places in the position.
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

// A gathering is a spreading, played backwards.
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
  const bool twice = trips && trips->of(leg.disk, from).twice;
  if (!twice) {
    return {tower_leg(smaller, {from, spare}), disk_leg(leg.disk, {from, to}),
            tower_leg(smaller, {spare, to})};
  }
  return {tower_leg(smaller, {from, to}), disk_leg(leg.disk, {from, spare}),
          tower_leg(smaller, {to, from}), disk_leg(leg.disk, {spare, to}),
          tower_leg(smaller, {from, to})};
}

Plan plan_game(const Priority& priority, int disks) {
  const TripTable trips(priority, disks);
  const Board all_on_a{{tower(disks), 0, 0}};
  const Leg whole_game = tower_leg(disks, {Peg::A, trips.of(disks, Peg::A).end});
  return {disks, all_on_a, {whole_game}, trips};
}

Plan plan_route(const Task& task, Method method) {
  Plan plan{task.disks, {}, {}, std::nullopt};
  for (int disk = 1; disk <= task.disks; ++disk) {
    plan.start.pegs[index_of(task.start.peg_of(disk))] |= only_disk(disk);
  }

  const int largest = disks_in_play(task);
  if (largest == 0) return plan;
  const int smaller = largest - 1;
  const auto [from, to, spare] = crossing_of(task, largest);
  if (method == Method::Shortest && counts_of(task).disputed()) {
    append(plan.legs, gathering(task.start, smaller, to));
    plan.legs.push_back(disk_leg(largest, {from, spare}));
    plan.legs.push_back(tower_leg(smaller, {to, from}));
    plan.legs.push_back(disk_leg(largest, {spare, to}));
    append(plan.legs, spreading(from, smaller, task.goal));
  } else {
    append(plan.legs, gathering(task.start, smaller, spare));
    plan.legs.push_back(disk_leg(largest, {from, to}));
    append(plan.legs, spreading(spare, smaller, task.goal));
  }
  return plan;
}

}  // namespace hanoi
