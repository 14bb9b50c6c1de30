#include "cli/streams.hpp"

#include <cerrno>
#include <system_error>

namespace hanoi::cli {
namespace {

void check_output(std::FILE* out) {
  if (std::ferror(out) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write the output");
  }
}

}  // namespace

void write(std::FILE* out, std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), out);
  check_output(out);
}

void flush(std::FILE* out) {
  std::fflush(out);
  check_output(out);
}

void report(const Streams& streams, const std::string& message) {
  std::fflush(streams.out);
  std::fputs(("hanoi: " + message + "\n").c_str(), streams.err);
}

}  // namespace hanoi::cli
