#pragma once

#include "pegs.hpp"

namespace hanoi {

struct Move {
  Peg from;
  Peg to;
};

}  // namespace hanoi
