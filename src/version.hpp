// The version is written only here. CMakeLists.txt reads it from this file.
#pragma once

#include <string_view>

namespace hanoi {

constexpr std::string_view kVersion = "1.2.0";

}  // namespace hanoi
