// Reads one byte, and tells a failed read from the end of input.
#pragma once

#include <cerrno>
#include <ios>
#include <optional>
#include <streambuf>
#include <system_error>

namespace hanoi {

// Waits for the next byte. Nothing at the end of input. A failed read throws std::ios::failure.
inline std::optional<char> read_byte(std::streambuf& source) {
  // libstdc++ repeats an interrupted read and throws on a failed one. libc++ reports both as the
  // end of input, and only errno tells them apart.
  do {
    errno = 0;
    const int byte = source.sbumpc();
    if (byte != std::streambuf::traits_type::eof()) return static_cast<char>(byte);
  } while (errno == EINTR);
  if (errno != 0) throw std::ios::failure("read", {errno, std::generic_category()});
  return std::nullopt;
}

}  // namespace hanoi
