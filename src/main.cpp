#include <cstdio>

#include "cli/run.hpp"

int main(int argc, char** argv) {
  return static_cast<int>(hanoi::cli::run({argv + 1, argv + argc}, {stdin, stdout, stderr}));
}
