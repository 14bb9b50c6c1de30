#include "replay/walk.hpp"

#include <random>

#include "support/catch.hpp"
#include "support/typed.hpp"

using namespace hanoi;
using harness::priority_of;
using harness::task_of;

namespace {

oracle::Pegs pegs_of(const Walk& walk) {
  oracle::Pegs pegs;
  for (int disk = 1; disk <= walk.plan().disks; ++disk) {
    for (const Peg peg : kPegs) {
      if ((walk.board().on(peg) & only_disk(disk)) != 0) pegs += "123"[index_of(peg)];
    }
  }
  return pegs;
}

std::string next_move(Walk& walk) {
  const Leg leg = walk.take(1);
  return std::to_string(leg.disk) + " " + name_of(leg.move);
}

Walk skipped(const Plan& plan, Count moves) {
  Walk walk(plan);
  walk.skip(moves);
  return walk;
}

// Plays the listed moves by the rules, and holds each position against a skip straight to it.
oracle::Pegs replay_with_skips(const Plan& plan, oracle::Pegs pegs) {
  Walk listing(plan);
  Count played = 0;
  for (; !listing.at_end(); ++played) {
    const std::string move = next_move(listing);
    Walk jump = skipped(plan, played);
    REQUIRE(pegs_of(jump) == pegs);
    REQUIRE(next_move(jump) == move);
    pegs = oracle::after_move(pegs, move);
  }
  REQUIRE(played == plan.length());
  REQUIRE(skipped(plan, played).at_end());
  REQUIRE(pegs_of(skipped(plan, played)) == pegs);
  return pegs;
}

}  // namespace

TEST_CASE("every K of small games agrees with replay") {
  for (const oracle::Order& order : oracle::all_orders()) {
    for (int n = 1; n <= 4; ++n) {
      CAPTURE(order, n);
      const auto size = static_cast<std::size_t>(n);
      const auto end = replay_with_skips(plan_game(priority_of(order), n), oracle::Pegs(size, '1'));
      REQUIRE((end == oracle::Pegs(size, '2') || end == oracle::Pegs(size, '3')));
    }
  }
}

TEST_CASE("every small route replays legally to its goal, at every K") {
  for (int n = 1; n <= 4; ++n) {
    for (const oracle::Pair& pair : oracle::all_pairs(n)) {
      CAPTURE(pair.start, pair.goal);
      const Plan accepted = plan_route(task_of(pair), Method::Accepted);
      const Plan shortest = plan_route(task_of(pair), Method::Shortest);
      REQUIRE(accepted.length() == oracle::once_count(pair));
      REQUIRE(shortest.length() == oracle::minimum_count(pair));
      REQUIRE(replay_with_skips(accepted, pair.start) == pair.goal);
      REQUIRE(replay_with_skips(shortest, pair.start) == pair.goal);
    }
  }
}

TEST_CASE("a game's plan is as long as the fit says, at every n") {
  for (const oracle::Order& order : oracle::all_orders()) {
    const Recurrence fit = fit_recurrence(priority_of(order).order());
    for (int n = 1; n <= largest_n(fit); ++n) {
      CAPTURE(order, n);
      REQUIRE(plan_game(priority_of(order), n).length() == extrapolate(fit, n));
    }
  }
}

TEST_CASE("seeded routes of every size have the printed length and end on the goal") {
  std::mt19937_64 random(64);
  for (int trial = 0; trial < 3200; ++trial) {
    const oracle::Pair pair = oracle::random_pair(random, 1 + trial % kMaxDisks);
    for (const Method method : {Method::Accepted, Method::Shortest}) {
      CAPTURE(pair.start, pair.goal);
      const Plan plan = plan_route(task_of(pair), method);
      REQUIRE(plan.length() == counts_of(task_of(pair)).by(method));
      REQUIRE(pegs_of(skipped(plan, plan.length())) == pair.goal);
    }
  }
}
