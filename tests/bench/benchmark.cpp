// Times hanoi against its baselines, with scratch files in the working folder.
// Each ratio is the median over pairs of runs made back to back, which cancels a machine's drift.
#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <random>
#include <stdexcept>

#include "process.hpp"

namespace {

using bench::Job;

const std::string kScratch = "scratch/";

std::string write_file(const std::string& name, const std::string& text) {
  std::ofstream(kScratch + name) << text;
  return kScratch + name;
}

struct Layout {
  std::string name;
  char between_pegs;
  std::string line_end;
};

const std::vector<Layout> kLayouts{{"the judge's layout", ' ', "\n"},
                                   {"CRLF", ' ', "\r\n"},
                                   {"tabs", '\t', "\n"},
                                   {"one line", ' ', " "}};

std::string write_batch(int cases, const Layout& layout) {
  std::string path = kScratch + std::to_string(cases) + ".in";
  std::mt19937_64 random(10795);
  std::ofstream out(path);
  for (int i = 0; i < cases; ++i) {
    std::string text = "60" + layout.line_end;
    for (int peg = 1; peg <= 120; ++peg) {
      text += "123"[random() % 3];
      text += peg % 60 == 0 ? layout.line_end : std::string(1, layout.between_pegs);
    }
    out << text;
  }
  if (!(out << "0\n" << std::flush)) throw std::runtime_error("cannot write " + path);
  return path;
}

void require_same_output(Job ours, Job reference) {
  ours.output = kScratch + "ours.out";
  reference.output = kScratch + "reference.out";
  bench::wall_seconds(ours);
  bench::wall_seconds(reference);
  std::ifstream one(ours.output);
  std::ifstream other(reference.output);
  using Bytes = std::istreambuf_iterator<char>;
  if (!std::equal(Bytes(one), Bytes(), Bytes(other), Bytes())) {
    throw std::runtime_error("the answers to " + ours.input + " disagree");
  }
}

double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

void print_ratio(const std::string& label, const char* target, const Job& top, const Job& bottom,
                 int pairs) {
  std::vector<double> tops;
  std::vector<double> bottoms;
  std::vector<double> ratios;
  for (int i = 0; i < pairs; ++i) {
    tops.push_back(bench::wall_seconds(top));
    bottoms.push_back(bench::wall_seconds(bottom));
    ratios.push_back(tops.back() / bottoms.back());
  }
  std::printf("%-53s %6.2fx  (%.2f ms / %.2f ms, %d pairs; target %s)\n", label.c_str(),
              median(ratios), 1000 * median(tops), 1000 * median(bottoms), pairs, target);
  std::fflush(stdout);
}

void time_start_up(const std::string& hanoi, const std::string& empty) {
  const Job ours{{hanoi}, write_file("n30.in", "30\nAB BA CA BC CB AC\n")};
  // An empty program has no answer to agree with, so the check is against 2*3^29 - 1.
  require_same_output(ours, {{"/bin/cat"}, write_file("n30.out", "137260754729765\n")});
  print_ratio("One n = 30 input: hanoi / empty program", "<= 1.2", ours, {{empty}, ours.input},
              2001);
}

void time_batches(const std::string& hanoi, const std::string& usual) {
  for (const Layout& layout : kLayouts) {
    const Job batch{{hanoi}, write_batch(100'000, layout)};
    require_same_output(batch, {{usual}, batch.input});
    print_ratio("100,000 UVa cases, " + layout.name + ": scanf / hanoi", ">= 6",
                {{usual}, batch.input}, batch, 15);
  }
  const Job batch{{hanoi}, write_batch(100'000, kLayouts.front())};
  const Job tenfold{{hanoi}, write_batch(1'000'000, kLayouts.front())};
  require_same_output(tenfold, {{usual}, tenfold.input});
  print_ratio("Ten times that batch / that batch", "10", tenfold, batch, 9);
  std::printf("Peak memory: %ld KiB for the batch, %ld KiB for ten times it (target < 8192)\n",
              bench::peak_kibibytes(batch), bench::peak_kibibytes(tenfold));
}

void time_moves(const std::string& hanoi, const std::string& textbook) {
  const Job ours{{hanoi, "moves"}, write_file("n24.in", "24\nAB BC CA BA CB AC\n")};
  require_same_output(ours, {{textbook}});
  print_ratio("The moves of 24 disks: printf / hanoi moves", ">= 50", {{textbook}}, ours, 15);
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 5) throw std::runtime_error("usage: benchmark HANOI EMPTY SCANF PRINTF");
  std::filesystem::create_directory(kScratch);
  time_start_up(argv[1], argv[2]);
  time_batches(argv[1], argv[3]);
  time_moves(argv[1], argv[4]);
  std::filesystem::remove_all(kScratch);
} catch (const std::exception& error) {
  std::fprintf(stderr, "benchmark: %s\n", error.what());
  return 1;
}
