// Moves and positions as text. A move reads like "2 AC".
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "replay/walk.hpp"

namespace hanoi {

// Writes the next moves, one a line, up to `count` of them.
void list_moves(Walk walk, Count count, const std::function<void(std::string_view)>& write);

// The pegs and the next move of a walk that has made `step` moves, with a picture if that fits.
std::string describe_step(Walk walk, Count step);

}  // namespace hanoi
