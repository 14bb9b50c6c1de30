#include "inputs.hpp"

#include <fstream>
#include <random>
#include <stdexcept>

namespace bench {

std::string write_file(const std::string& name, const std::string& text) {
  std::ofstream(kScratch + name) << text;
  return kScratch + name;
}

std::string write_batch(int cases, const Layout& layout) {
  constexpr int kDisks = 60;
  std::string path = kScratch + std::to_string(cases) + ".in";
  std::mt19937_64 random(10795);
  std::ofstream out(path);
  for (int i = 0; i < cases; ++i) {
    std::string text = std::to_string(kDisks) + layout.line_end;
    for (int peg = 1; peg <= 2 * kDisks; ++peg) {
      text += "123"[random() % 3];
      text += peg % kDisks == 0 ? layout.line_end : std::string(1, layout.between_pegs);
    }
    out << text;
  }
  if (!(out << "0\n" << std::flush)) throw std::runtime_error("cannot write " + path);
  return path;
}

}  // namespace bench
