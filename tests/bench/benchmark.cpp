// Times hanoi against its baselines, after checking that their answers agree.
#include <cstdio>
#include <filesystem>
#include <stdexcept>

#include "inputs.hpp"
#include "process.hpp"
#include "ratio.hpp"

namespace bench {
namespace {

constexpr int kCases = 100'000;

std::string write_one_game() { return write_file("n30.in", "30\nAB BA CA BC CB AC\n"); }
std::string write_classic_game() { return write_file("n24.in", "24\nAB BC CA BA CB AC\n"); }

// The same job, with its output read from a pipe by cat.
Job piped(Job job) {
  job.command.insert(job.command.begin(), {"/bin/sh", "-c", "\"$@\" | cat", "sh"});
  return job;
}

void time_start_up(const std::string& hanoi, const std::string& empty) {
  const Job ours{{hanoi}, write_one_game()};
  // An empty program has no answer to agree with, so the check is against 2*3^29 - 1.
  require_same_output(ours, {{"/bin/cat"}, write_file("n30.out", "137260754729765\n")});
  print_ratio("One n = 30 input: hanoi / empty program", ours, {{empty}, ours.input}, 2001);
}

void time_batches(const std::string& hanoi, const std::string& usual) {
  for (const Layout& layout : kLayouts) {
    const Job batch{{hanoi}, write_batch(kCases, layout)};
    require_same_output(batch, {{usual}, batch.input});
    print_ratio("100,000 UVa cases, " + layout.name + ": scanf / hanoi", {{usual}, batch.input},
                batch, 15);
  }
  const Job batch{{hanoi}, write_batch(kCases)};
  const Job tenfold{{hanoi}, write_batch(10 * kCases)};
  require_same_output(tenfold, {{usual}, tenfold.input});
  print_ratio("Ten times that batch / that batch", tenfold, batch, 9);
  std::printf("Peak memory: %ld KiB for the batch, %ld KiB for ten times it\n",
              peak_kibibytes(batch), peak_kibibytes(tenfold));
}

void time_check(const std::string& hanoi) {
  const std::string batch = write_batch(kCases);
  const std::string answers = kScratch + "answers.out";
  wall_seconds({{hanoi, batch}, "/dev/null", answers});
  print_ratio("100,000 UVa cases: --check / answering", {{hanoi, "--check", batch}, answers},
              {{hanoi, batch}}, 15);
}

void time_submission(const std::string& submission, const std::string& usual) {
  const Job ours{{submission}, write_batch(kCases), kScratch + "answers.out"};
  const Job theirs{{usual}, ours.input, ours.output};
  require_same_output(ours, theirs);
  print_ratio("That batch, -O2, into a file: scanf / uva10795.cpp", theirs, ours, 15);
}

void time_moves(const std::string& hanoi, const std::string& textbook) {
  const Job ours = piped({{hanoi, "moves"}, write_classic_game()});
  const Job theirs = piped({{textbook}});
  require_same_output(ours, theirs);
  print_ratio("The moves of 24 disks, piped into cat: printf / hanoi moves", theirs, ours, 15);
}

// Shows whether a change has cost any speed.
void time_against(const std::string& hanoi, const std::string& other) {
  const auto compare = [&](const std::string& label, const Job& ours, int pairs) {
    Job theirs = ours;
    theirs.command.front() = other;
    require_same_output(ours, theirs);
    print_ratio(label + ": hanoi / the other build", ours, theirs, pairs);
  };
  std::string games;
  for (int i = 0; i < kCases; ++i) games += "30\nAB BA CA BC CB AC\n";
  compare("One n = 30 input", {{hanoi}, write_one_game()}, 2001);
  compare("100,000 SHOI2008 cases", {{hanoi}, write_file("games.in", games)}, 15);
  compare("100,000 UVa cases", {{hanoi}, write_batch(kCases)}, 61);
  compare("The moves of 24 disks", {{hanoi, "moves"}, write_classic_game()}, 301);
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) try {
  if (argc != 7 && argc != 8) {
    throw std::runtime_error(
        "usage: benchmark HANOI EMPTY SCANF PRINTF JUDGED_SUBMISSION JUDGED_SCANF [OTHER_HANOI]");
  }
  const std::string hanoi = argv[1];
  std::filesystem::create_directory(bench::kScratch);
  bench::time_start_up(hanoi, argv[2]);
  bench::time_batches(hanoi, argv[3]);
  bench::time_check(hanoi);
  bench::time_submission(argv[5], argv[6]);
  bench::time_moves(hanoi, argv[4]);
  if (argc == 8) bench::time_against(hanoi, argv[7]);
  std::filesystem::remove_all(bench::kScratch);
} catch (const std::exception& error) {
  std::fprintf(stderr, "benchmark: %s\n", error.what());
  return 1;
}
