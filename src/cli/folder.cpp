#include "cli/folder.hpp"

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <system_error>

#include "judge/quote.hpp"

namespace hanoi::cli {
namespace {

namespace fs = std::filesystem;

// A line on a terminal that is rewritten in place, and blanked when the work ends or fails.
class Progress {
 public:
  explicit Progress(std::ostream* terminal) : terminal_(terminal) {}
  ~Progress() {
    if (width_ > 0) *terminal_ << '\r' + std::string(width_, ' ') + '\r';
  }
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  void show(std::size_t done, std::size_t total) {
    if (terminal_ == nullptr || done % 100 != 0) return;
    const std::string line =
        "\r" + std::to_string(done) + " of " + std::to_string(total) + " pairs written";
    *terminal_ << line;
    width_ = line.size();
  }

 private:
  std::ostream* terminal_;
  std::size_t width_ = 0;
};

std::string padded(std::size_t number, std::size_t width) {
  const std::string digits = std::to_string(number);
  return std::string(width - digits.size(), '0') + digits;
}

// Emptiness is checked after creating, when a path such as new/../old has come to mean something.
void prepare(const std::string& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  const bool empty = !error && fs::is_empty(folder, error);
  if (error) throw std::system_error(error, "cannot use " + quote(folder) + " as a folder");
  if (!empty) throw std::runtime_error(quote(folder) + " is not empty; nothing was written");
}

// Mode "x" fails on a file that exists, so even a second writer's files are safe.
void write_new_file(const std::string& path, const std::string& text) {
  std::FILE* const file = std::fopen(path.c_str(), "wbx");
  int cause = errno;
  if (file != nullptr) {
    const bool written = std::fwrite(text.data(), 1, text.size(), file) == text.size();
    if (std::fclose(file) == 0 && written) return;
    cause = errno;
    std::remove(path.c_str());
  }
  throw std::system_error(cause, std::generic_category(), "cannot write " + quote(path));
}

void write_pair(const std::string& stem, const suite::Sample& sample) {
  write_new_file(stem + ".in", sample.input);
  try {
    write_new_file(stem + ".out", sample.output);
  } catch (const std::system_error&) {
    std::remove((stem + ".in").c_str());
    throw;
  }
}

}  // namespace

void write_suite(suite::Suite samples, const std::string& folder, std::ostream* progress) {
  prepare(folder);
  std::stable_sort(samples.begin(), samples.end(),
                   [](const auto& a, const auto& b) { return a.disks < b.disks; });
  const std::size_t width = std::to_string(samples.size()).size();
  Progress line(progress);
  for (std::size_t i = 0; i < samples.size(); ++i) {
    line.show(i, samples.size());
    const suite::Sample& sample = samples[i];
    const std::string name = padded(i + 1, width) + "-n" +
                             padded(static_cast<std::size_t>(sample.disks), 2) + "-" + sample.probe;
    write_pair((fs::path(folder) / name).string(), sample);
  }
}

}  // namespace hanoi::cli
