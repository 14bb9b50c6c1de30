// Users' text in messages: in quotes and as typed, except that a byte that is not UTF-8, or a
// character that controls a terminal or hides or reorders text, shows as \xNN.
#pragma once

#include <string>
#include <string_view>

namespace hanoi {

// A path or an argument, whole.
std::string quote(std::string_view text);

// These two cut the text short, and add a hint if its encoding may be what is wrong with it.
std::string quote_token(std::string_view text);
std::string quote_line(std::string_view text);

}  // namespace hanoi
