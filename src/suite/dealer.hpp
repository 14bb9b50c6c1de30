/* Deals out UVa 10795 cases.
 *
 * A case is "disputed" if its accepted count is not the true minimum. A dealer that leaves those
 * out draws again in their place, so that a file still has as many cases as it should.
 */
#pragma once

#include <cstddef>
#include <vector>

#include "suite/random.hpp"
#include "suite/shapes.hpp"
#include "suite/suite.hpp"

namespace hanoi::suite {

using Tasks = std::vector<Task>;

// Every pair of positions of that many disks that is not left out.
Tasks every_pair(int disks, Disputed disputed);

class Dealer {
 public:
  Dealer(Seed seed, Disputed disputed) : random_(seed), disputed_(disputed) {}

  Random& random() { return random_; }

  // The shapes that it can deal.
  std::vector<Shape> shapes() const;

  // One case. `make` must be able to give a case that is not left out.
  Task deal(Maker make, int disks, Move move);

  // That many cases, in which the largest misplaced disk makes each of the six moves in turn.
  Tasks several(Maker make, int disks, std::size_t count);

 private:
  Random random_;
  Disputed disputed_;
};

}  // namespace hanoi::suite
