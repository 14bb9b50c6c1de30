// What `moves` and `show` start with: the chosen case, after the chosen number of moves.
#pragma once

#include "cli/options.hpp"
#include "cli/streams.hpp"
#include "replay/walk.hpp"

namespace hanoi::cli {

// Reads no further than that case. Throws, with the valid range, if the case or the step is absent.
Walk seek(const Options& options, const Streams& streams);

}  // namespace hanoi::cli
