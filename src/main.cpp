#include <iostream>

#include "cli/commands.hpp"

int main(int argc, char** argv) {
  // Gives std::cin a buffer of its own, which can say how much input is ready.
  std::ios::sync_with_stdio(false);
  const hanoi::cli::Streams streams{std::cin, std::cout, std::cerr};
  return static_cast<int>(hanoi::cli::run({argv + 1, argv + argc}, streams));
}
