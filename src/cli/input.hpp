// Opens FILE or stdin, tells which problem it holds, and hands out its cases.
#pragma once

#include <functional>
#include <string>
#include <variant>

#include "cli/options.hpp"
#include "cli/streams.hpp"
#include "judge/shoi2008.hpp"
#include "solver/routes.hpp"

namespace hanoi::cli {

using Case = std::variant<shoi2008::Case, Task>;

enum class Next { Continue, Stop };
using CaseVisitor = std::function<Next(CaseNumber, const Case&)>;

// Visits each case as soon as it is read, and returns how many it visited. A file of "-" is stdin.
CaseNumber read_cases(const std::string& file, const Streams& streams, const CaseVisitor& visit);

}  // namespace hanoi::cli
