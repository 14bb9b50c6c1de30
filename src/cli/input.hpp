// Opens FILE or stdin, tells which problem it holds, and hands out its cases.
#pragma once

#include <functional>
#include <string>

#include "cli/streams.hpp"
#include "judge/case.hpp"

namespace hanoi::cli {

enum class Next { Continue, Stop };
using CaseVisitor = std::function<Next(CaseNumber, const Case&)>;

struct Input {
  std::string file;   // "-" is stdin
  std::string label;  // opens each error and note: the file's name, where that could be in doubt
};

// Visits each case as soon as it is read. Stdout is flushed before any wait for input, so a client
// may wait for each answer before it sends the next case.
void read_cases(const Input& input, const Streams& streams, const CaseVisitor& visit);

// Reads no further than that case. Throws, with the valid range, if it is absent.
Case find_case(const Input& input, const Streams& streams, CaseNumber wanted);

}  // namespace hanoi::cli
