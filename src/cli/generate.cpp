// `hanoi generate`: test data for other people's solutions.
#include <filesystem>
#include <iostream>
#include <utility>

#include "cli/commands.hpp"
#include "cli/folder.hpp"
#include "judge/quote.hpp"

namespace hanoi::cli {
namespace {

suite::Suite make_suite(const Options& options) {
  if (options.problem == Problem::Shoi2008) {
    return options.all ? suite::shoi2008_all() : suite::shoi2008_chosen(options.seed);
  }
  return options.all ? suite::uva10795_all(options.method)
                     : suite::uva10795_chosen(options.seed, options.method);
}

// The standard library has no isatty. The other devices that pass, such as /dev/null, keep nothing.
bool is_terminal(const std::ostream& err) {
  std::error_code ignored;
  return &err == &std::cerr && std::filesystem::is_character_file("/dev/stderr", ignored);
}

}  // namespace

void generate(const Options& options, const Streams& streams) {
  suite::Suite samples = make_suite(options);
  std::size_t cases = 0;
  for (const suite::Sample& sample : samples) cases += sample.cases;
  const std::string summary = "Wrote " + std::to_string(cases) + " cases as " +
                              std::to_string(samples.size()) + " .in/.out pairs in " +
                              quote(options.folder) + "\n";
  write_suite(std::move(samples), options.folder,
              options.all && is_terminal(streams.err) ? &streams.err : nullptr);
  streams.write(summary);
}

}  // namespace hanoi::cli
