// How bad input is reported.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include "judge/quote.hpp"

namespace hanoi {

using LineNumber = std::uint64_t;  // from 1

// The opening of a message about that line.
inline std::string at_line(LineNumber line) { return "line " + std::to_string(line) + ": "; }

// All bad input throws this. The message is complete, and safe to print.
struct InputError : std::runtime_error {
  using runtime_error::runtime_error;

  // `found` is the text of a token, so it is empty at the end of input.
  InputError(LineNumber line, const std::string& wanted, std::string_view found)
      : runtime_error(at_line(line) + "expected " + wanted + ", found " +
                      (found.empty() ? "the end of input" : quote_token(found))) {}
};

}  // namespace hanoi
