// Finds the step at which `moves` and `show` start.
#pragma once

#include "cli/options.hpp"
#include "cli/streams.hpp"
#include "replay/walk.hpp"

namespace hanoi::cli {

// A walk through the chosen case that has made the first K moves. Throws if there are fewer.
Walk seek(const Options& options, const Streams& streams);

}  // namespace hanoi::cli
