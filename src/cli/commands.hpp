// The whole program, and its commands.
#pragma once

#include <string>
#include <vector>

#include "cli/options.hpp"
#include "cli/streams.hpp"

namespace hanoi::cli {

enum class ExitStatus { Done = 0, Failed = 1, BadUsage = 2, WrongAnswer = 3 };

// The arguments leave out the program's name.
ExitStatus run(const std::vector<std::string>& arguments, const Streams& streams);

// These report failure by throwing.
void answer(const Options& options, const Streams& streams);
ExitStatus check(const Options& options, const Streams& streams);
void explain(const Options& options, const Streams& streams);
void moves(const Options& options, const Streams& streams);
void show(const Options& options, const Streams& streams);
void generate(const Options& options, const Streams& streams);

}  // namespace hanoi::cli
