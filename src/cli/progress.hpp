// A count of pairs written, on one line of a terminal. The line is rewritten in place, and blanked
// when the work ends or fails. Where stderr is a file or a pipe, nothing is shown.
#pragma once

#include <cstddef>
#include <filesystem>
#include <iostream>
#include <string>

namespace hanoi::cli {

class Progress {
 public:
  explicit Progress(std::ostream& err) : err_(err), on_terminal_(is_terminal(err)) {}
  ~Progress() {
    if (!line_.empty()) err_ << '\r' + std::string(line_.size(), ' ') + '\r';
  }
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  void show(std::size_t done, std::size_t total) {
    if (!on_terminal_ || done % 100 != 0) return;
    line_ = std::to_string(done) + " of " + std::to_string(total) + " pairs written";
    err_ << '\r' + line_;
  }

 private:
  // The standard library cannot ask for a terminal, only for a character device. Other such
  // devices, like /dev/null, keep nothing, so the line does no harm there.
  static bool is_terminal(const std::ostream& err) {
    std::error_code ignored;
    return &err == &std::cerr && std::filesystem::is_character_file("/dev/stderr", ignored);
  }

  std::ostream& err_;
  bool on_terminal_;
  std::string line_;  // as last shown
};

}  // namespace hanoi::cli
