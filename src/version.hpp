// CMakeLists.txt reads the version from this file. tests/cli/options_test.cpp expects it too.
#pragma once

#include <string_view>

namespace hanoi {

constexpr std::string_view kVersion = "1.6.0";

}  // namespace hanoi
