// The commands, each defined in the file of its name. They report failure by throwing.
#pragma once

#include "cli/options.hpp"
#include "cli/streams.hpp"

namespace hanoi::cli {

void answer(const Options& options, const Streams& streams);
void explain(const Options& options, const Streams& streams);
void moves(const Options& options, const Streams& streams);
void show(const Options& options, const Streams& streams);
void generate(const Options& options, const Streams& streams);
void help(std::FILE* out);

}  // namespace hanoi::cli
