// `hanoi generate`: test data for other people's solutions.
#include <algorithm>

#include "cli/commands.hpp"
#include "cli/folder.hpp"
#include "cli/progress.hpp"
#include "judge/quote.hpp"

namespace hanoi::cli {
namespace {

using std::to_string;

// From the smallest sample up.
suite::Suite make_suite(const Options& options) {
  suite::Suite samples =
      options.problem == Problem::Shoi2008
          ? suite::shoi2008_suite(options.kind, options.seed)
          : suite::uva10795_suite(options.kind, options.seed, options.method, options.disputed);
  std::stable_sort(samples.begin(), samples.end(),
                   [](const auto& a, const auto& b) { return a.disks < b.disks; });
  return samples;
}

std::string padded(const std::string& digits, std::size_t width) {
  return std::string(width - digits.size(), '0') + digits;
}

// NUMBER-nDISKS-PROBE, which sorts by size.
std::string telling_name(std::size_t number, std::size_t total, const suite::Sample& sample) {
  return padded(to_string(number), to_string(total).size()) + "-n" +
         padded(to_string(sample.disks), 2) + "-" + sample.probe;
}

void write_suite(const suite::Suite& samples, const Options& options, std::ostream& err) {
  const Folder folder(*options.folder);
  Progress progress(err);
  for (std::size_t i = 0; i < samples.size(); ++i) {
    if (options.kind == suite::Kind::All) progress.show(i, samples.size());
    // A bare number is the one name that every judge takes.
    const std::string name = options.kind == suite::Kind::Upload
                                 ? to_string(i + 1)
                                 : telling_name(i + 1, samples.size(), samples[i]);
    folder.add(name, samples[i]);
  }
}

// One input, with a case for each seed. It may be very long, so each case is written at once.
void print_input(const Options& options, const Streams& streams) {
  for (Count i = 0; i < options.case_count.value_or(1); ++i) {
    const suite::Seed seed = options.seed + i;
    if (options.problem == Problem::Shoi2008) {
      streams.write(shoi2008::input_lines(suite::shoi2008_single(seed)));
    } else {
      streams.write(uva10795::input_lines(suite::uva10795_single(seed, options.disputed)));
    }
  }
  if (options.problem == Problem::Uva10795) streams.write(uva10795::kClosingLine);
}

}  // namespace

void generate(const Options& options, const Streams& streams) {
  if (!options.folder) return print_input(options, streams);

  const suite::Suite samples = make_suite(options);
  write_suite(samples, options, streams.err);
  std::size_t cases = 0;
  std::size_t above_minimum = 0;
  for (const suite::Sample& sample : samples) {
    cases += sample.cases;
    above_minimum += sample.above_minimum;
  }
  streams.write("Wrote " + to_string(cases) + " cases as " + to_string(samples.size()) +
                " .in/.out pairs in " + quote(*options.folder) + "\n");
  if (above_minimum == 0) return;
  streams.report("note: " + to_string(above_minimum) +
                 " cases have a shorter route; --shortest writes the minimum, and --undisputed "
                 "leaves them out");
}

}  // namespace hanoi::cli
