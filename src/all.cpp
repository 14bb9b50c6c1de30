// Every source of the tool, so that one compiler line builds it with no CMake:
//
//   g++ -std=c++17 -O2 -Isrc src/all.cpp -o hanoi
//
// On Windows, add -static, or the program needs MinGW's DLLs to start.
//
// Here the sources share one file, so no two may give a private constant or function the same name.

// GCC 7 and 8 claim C++17, but their std::filesystem is missing or needs a library of its own.
#if __cplusplus < 201703L || (defined(__GNUC__) && !defined(__clang__) && __GNUC__ < 9)
#error "hanoi needs C++17: use GCC 9 or later, with -std=c++17"
#else

// NOLINTBEGIN(bugprone-suspicious-include)
#include "check/cause.cpp"
#include "check/failed_run.cpp"
#include "check/output.cpp"
#include "check/report.cpp"
#include "check/written_answer.cpp"
#include "cli/answer.cpp"
#include "cli/check.cpp"
#include "cli/explain.cpp"
#include "cli/folder.cpp"
#include "cli/generate.cpp"
#include "cli/input.cpp"
#include "cli/moves.cpp"
#include "cli/options.cpp"
#include "cli/path.cpp"
#include "cli/run.cpp"
#include "cli/seek.cpp"
#include "cli/show.cpp"
#include "explain/shoi2008.cpp"
#include "explain/uva10795.cpp"
#include "judge/layout.cpp"
#include "judge/quote.cpp"
#include "judge/shoi2008.cpp"
#include "judge/tokens.cpp"
#include "judge/uva10795.cpp"
#include "main.cpp"
#include "replay/plan.cpp"
#include "replay/text.cpp"
#include "suite/dealer.cpp"
#include "suite/shapes.cpp"
#include "suite/shoi2008.cpp"
#include "suite/uva10795.cpp"
// NOLINTEND(bugprone-suspicious-include)

#endif
