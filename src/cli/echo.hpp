// Users' text in messages: quoted, and with every byte outside printable ASCII escaped, so that a
// terminal can act on none of it.
#pragma once

#include <string>

#include "judge/errors.hpp"

namespace hanoi::cli {

// A token or an argument, cut short.
std::string echo(const std::string& text);

// A path, whole, since its end is what tells it from its neighbours.
std::string echo_path(const std::string& path);

// The error's message, and what was found instead.
std::string describe(const Unexpected& error);

}  // namespace hanoi::cli
