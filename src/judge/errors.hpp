/* What the readers throw. The messages hold none of the user's text: cli/echo.hpp adds that,
 * from `found`, which is empty at the end of input.
 */
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>

namespace hanoi {

using LineNumber = std::uint64_t;

inline std::string at_line(LineNumber line) { return "line " + std::to_string(line) + ": "; }

struct InputError : std::runtime_error {
  using runtime_error::runtime_error;
};

struct Unexpected : InputError {
  Unexpected(LineNumber line, const std::string& wanted, std::string text)
      : InputError(at_line(line) + "expected " + wanted), found(std::move(text)) {}
  std::string found;
};

}  // namespace hanoi
