#include "support/report.hpp"

#include <fstream>

#include "support/catch.hpp"

namespace harness {

Result check(const std::string& input, const std::string& output, Arguments flags, Ending ending) {
  const Scratch scratch;
  const std::string file = scratch.path("a.in");
  std::ofstream(file) << input;
  flags.insert(flags.end(), {"--check", file});
  Result result = run_in_pieces(flags, output, ending);
  if (result.out.empty()) return result;
  const std::string quoted_file = '"' + file + '"';
  const std::string label = quoted_file + ": ";
  REQUIRE(result.out.substr(0, label.size()) == label);
  result.out.erase(0, label.size());
  const std::size_t name_at = result.out.find(quoted_file);
  if (name_at != std::string::npos) result.out.replace(name_at, quoted_file.size(), "\"a.in\"");
  return result;
}

std::vector<std::string> report(const std::string& input, const std::string& output,
                                const Arguments& flags) {
  const Result result = check(input, output, flags);
  CAPTURE(output);
  REQUIRE(result.status == 3);
  REQUIRE(result.err.empty());
  return lines_of(result.out.substr(0, result.out.find("\n\n")));
}

std::string cause(const std::string& input, const std::string& output, const Arguments& flags) {
  const std::vector<std::string> lines = report(input, output, flags);
  constexpr std::size_t kFirstLine = 3;  // after the verdict, "Expected:" and "Got:"
  if (lines.size() <= kFirstLine || contains(lines[kFirstLine], "Next step: ")) return "none";

  const std::string label = "Cause: ";
  REQUIRE(lines[kFirstLine].substr(0, label.size()) == label);
  std::string text = lines[kFirstLine].substr(label.size());
  for (std::size_t i = kFirstLine + 1; i < lines.size(); ++i) text += " " + lines[i];
  return text;
}

std::string tower(int disks) {
  return std::to_string(disks) + " " + repeat("1 ", disks) + repeat("2 ", disks);
}

}  // namespace harness
