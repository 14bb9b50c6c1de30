#include "support/harness.hpp"

#include <random>
#include <sstream>

#include "cli/commands.hpp"
#include "support/catch.hpp"

namespace harness {
namespace {

Result run_on(const Arguments& arguments, Pieces input) {
  std::istream in(&input);
  std::ostringstream out;
  std::ostringstream err;
  const auto status = hanoi::cli::run(arguments, {in, out, err});
  return {static_cast<int>(status), out.str(), err.str()};
}

}  // namespace

Result run(const Arguments& arguments, const std::string& input) {
  return run_on(arguments, {input, input.size()});
}

Result run_in_pieces(const Arguments& arguments, const std::string& input, Ending ending) {
  Result whole = run_on(arguments, {input, input.size(), ending});
  for (std::size_t size = 1; size <= 9; ++size) {
    const Result cut = run_on(arguments, {input, size, ending});
    CAPTURE(arguments, input, size);
    REQUIRE(cut.status == whole.status);
    REQUIRE(cut.out == whole.out);
    REQUIRE(cut.err == whole.err);
  }
  return whole;
}

std::string output_of(const Arguments& arguments, const std::string& input) {
  const Result result = run(arguments, input);
  CAPTURE(arguments, result.err);
  REQUIRE(result.status == 0);
  return result.out;
}

std::string error_of(int status, const Arguments& arguments, const std::string& input) {
  const Result result = run_in_pieces(arguments, input);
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

bool ends_with(const std::string& text, const std::string& end) {
  return text.size() >= end.size() && text.substr(text.size() - end.size()) == end;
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
