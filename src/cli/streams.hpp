// The standard streams, with a failed write turned into std::system_error.
#pragma once

#include <cerrno>
#include <istream>
#include <ostream>
#include <string>
#include <string_view>
#include <system_error>

namespace hanoi::cli {

struct Streams {
  std::istream& in;
  std::ostream& out;
  std::ostream& err;

  void write(std::string_view text) const { check(out << text); }
  void flush() const { check(out.flush()); }

  // One line on stderr, after whatever has been written to stdout.
  void report(const std::string& message) const {
    out.flush();
    err << "hanoi: " + message + "\n";
  }

 private:
  static void check(const std::ostream& stream) {
    if (!stream) throw std::system_error(errno, std::generic_category(), "cannot write the output");
  }
};

}  // namespace hanoi::cli
