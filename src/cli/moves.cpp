// `hanoi moves`: the moves of one case.
#include "cli/commands.hpp"
#include "cli/seek.hpp"
#include "replay/text.hpp"

namespace hanoi::cli {

void moves(const Options& options, const Streams& streams) {
  list_moves(seek(options, streams), options.count,
             [&](std::string_view text) { streams.write(text); });
}

}  // namespace hanoi::cli
