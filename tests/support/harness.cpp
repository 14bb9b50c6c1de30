#include "support/harness.hpp"

#include <random>
#include <sstream>
#include <stdexcept>

#include "cli/run.hpp"
#include "support/catch.hpp"

namespace harness {

hanoi::cli::File file_holding(const std::string& text) {
  hanoi::cli::File file(std::tmpfile());
  if (!file) throw std::runtime_error("cannot make a temporary file");
  hanoi::cli::write(file.get(), text);
  std::rewind(file.get());
  return file;
}

std::string contents_of(std::FILE* file) {
  std::rewind(file);
  std::string text;
  for (int byte = std::getc(file); byte != EOF; byte = std::getc(file)) {
    text += static_cast<char>(byte);
  }
  return text;
}

Result run(const Arguments& arguments, const std::string& input) {
  const hanoi::cli::File in = file_holding(input);
  const hanoi::cli::File out = file_holding("");
  const hanoi::cli::File err = file_holding("");
  const auto status = hanoi::cli::run(arguments, {in.get(), out.get(), err.get()});
  return {static_cast<int>(status), contents_of(out.get()), contents_of(err.get())};
}

std::string output_of(const Arguments& arguments, const std::string& input) {
  const Result result = run(arguments, input);
  CAPTURE(arguments, result.err);
  REQUIRE(result.status == 0);
  return result.out;
}

std::string error_of(int status, const Arguments& arguments, const std::string& input) {
  const Result result = run(arguments, input);
  CAPTURE(arguments, input, result.err);
  CHECK(result.status == status);
  CHECK(result.out.empty());
  const std::string prefix = "hanoi: ";
  REQUIRE(result.err.substr(0, prefix.size()) == prefix);
  REQUIRE(result.err.find('\n') == result.err.size() - 1);
  return lines_of(result.err).front().substr(prefix.size());
}

std::string repeat(const std::string& text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += text;
  return all;
}

std::vector<std::string> lines_of(const std::string& text) {
  std::istringstream in(text);
  std::vector<std::string> lines;
  for (std::string line; std::getline(in, line);) lines.push_back(line);
  return lines;
}

bool contains(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

Scratch::Scratch() {
  std::random_device device;
  do {
    root_ = std::filesystem::temp_directory_path() / ("hanoi-test-" + std::to_string(device()));
  } while (!std::filesystem::create_directory(root_));
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(root_, ignored);
}

}  // namespace harness
