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
  // A flush costs time even with nothing to write, and under libc++ one is asked for at each token.
  mutable bool needs_flush = false;

  void write(std::string_view text) const {
    needs_flush = true;
    check(out << text);
  }

  void flush() const {
    if (needs_flush) check(out.flush());
    needs_flush = false;
  }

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
