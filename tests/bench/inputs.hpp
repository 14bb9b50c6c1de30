// The benchmark's input files. Each function that writes one returns its path.
#pragma once

#include <string>
#include <vector>

namespace bench {

// Where they go, below the working folder.
inline const std::string kScratch = "scratch/";

struct Layout {
  std::string name;
  char between_pegs;
  std::string line_end;
};

inline const Layout kJudgeLayout{"the judge's layout", ' ', "\n"};
inline const std::vector<Layout> kLayouts{
    kJudgeLayout, {"CRLF", ' ', "\r\n"}, {"tabs", '\t', "\n"}, {"one line", ' ', " "}};

std::string write_file(const std::string& name, const std::string& text);

// Seeded UVa 10795 cases of 60 disks.
std::string write_batch(int cases, const Layout& layout = kJudgeLayout);

}  // namespace bench
