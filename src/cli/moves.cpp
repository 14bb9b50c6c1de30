// `hanoi moves`: the moves of one case.
#include "cli/commands.hpp"
#include "cli/seek.hpp"
#include "replay/text.hpp"

namespace hanoi::cli {

void moves(const Options& options, const Streams& streams) {
  const Count count = options.most_moves.value_or(UINT64_MAX);  // no game or route is longer
  list_moves(seek(options, streams), count, [&](std::string_view text) { streams.write(text); });
}

}  // namespace hanoi::cli
