// Tells whether a text is plain ASCII.
#pragma once

#include <string_view>

namespace hanoi {

inline bool is_ascii(std::string_view text) {
  unsigned char all_bits = 0;
  for (const char byte : text) all_bits |= static_cast<unsigned char>(byte);
  return all_bits < 0x80;
}

}  // namespace hanoi
