// Runs the program inside the test process.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "support/pieces.hpp"

namespace harness {

using Arguments = std::vector<std::string>;

struct Result {
  int status;
  std::string out;
  std::string err;
};

Result run(const Arguments& arguments, const std::string& input = "");

// A run that must end the same whether its input comes whole or in pieces of any small size.
Result run_in_pieces(const Arguments& arguments, const std::string& input,
                     Ending ending = Ending::Closed);

// The stdout of a run that must succeed.
std::string output_of(const Arguments& arguments, const std::string& input = "");

// The message of a run that must end with this status, no stdout and one line on stderr,
// however its input is cut.
std::string error_of(int status, const Arguments& arguments, const std::string& input = "");

std::string repeat(const std::string& text, int times);
std::vector<std::string> lines_of(const std::string& text);
bool contains(const std::string& text, const std::string& part);
bool ends_with(const std::string& text, const std::string& end);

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
