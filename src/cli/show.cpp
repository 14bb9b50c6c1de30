// `hanoi show`: the position at one step of one case.
#include "cli/commands.hpp"
#include "cli/seek.hpp"
#include "replay/text.hpp"

namespace hanoi::cli {

void show(const Options& options, const Streams& streams) {
  streams.write(describe_step(seek(options, streams), options.skip));
}

}  // namespace hanoi::cli
