#include <iostream>

#include "cli/commands.hpp"

int main(int argc, char** argv) {
  // This call gives std::cin a buffer of its own, which can say how much input is ready.
  //
  // It is left out under libc++. Up to version 22, the call does nothing there. A later change
  // (llvm-project pull 209161) makes it give std::cin a file buffer, which waits for a whole block.
  // Typed input would then get no answer until it ends.
#ifndef _LIBCPP_VERSION
  std::ios::sync_with_stdio(false);
#endif
  const hanoi::cli::Streams streams{std::cin, std::cout, std::cerr};
  return static_cast<int>(hanoi::cli::run({argv + 1, argv + argc}, streams));
}
