// Runs the program inside the test process, on temporary files.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "cli/streams.hpp"

namespace harness {

using Arguments = std::vector<std::string>;

struct Result {
  int status;
  std::string out;
  std::string err;
};

Result run(const Arguments& arguments, const std::string& input = "");

// The stdout of a run that must succeed.
std::string output_of(const Arguments& arguments, const std::string& input = "");

// The message of a run that must end with this status, no stdout and one line on stderr.
std::string error_of(int status, const Arguments& arguments, const std::string& input = "");

hanoi::cli::File file_holding(const std::string& text);
std::string contents_of(std::FILE* file);

std::string repeat(const std::string& text, int times);
std::vector<std::string> lines_of(const std::string& text);
bool contains(const std::string& text, const std::string& part);

// A new folder, removed with all that it holds.
class Scratch {
 public:
  Scratch();
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  std::string path(const std::string& name) const { return (root_ / name).string(); }

 private:
  std::filesystem::path root_;
};

}  // namespace harness
