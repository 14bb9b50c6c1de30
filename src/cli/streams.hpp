// Files and the standard streams, with failures turned into exceptions.
//
// The program uses <cstdio> throughout: linking <iostream> sets up locales at start-up, and that
// alone costs more than the start-up target in tests/bench allows.
#pragma once

#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

namespace hanoi::cli {

struct Streams {
  std::FILE* in;
  std::FILE* out;
  std::FILE* err;
};

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

// Both throw std::system_error.
void write(std::FILE* out, std::string_view text);
void flush(std::FILE* out);

// One line on stderr, after whatever has been written to stdout.
void report(const Streams& streams, const std::string& message);

}  // namespace hanoi::cli
