// The text of --help.
#include "cli/commands.hpp"

namespace hanoi::cli {

void help(std::FILE* out) {
  write(out, R"(usage: hanoi [--shortest] [FILE]

Answers SHOI2008 or UVa 10795 judge input, read from FILE or stdin (also "-").

Options:
  --shortest  UVa 10795: the true minimum, not the accepted method's count
  --help      print this text
  --version   print the version

Examples:
  echo 3 AB BC CA BA CB AC | hanoi
  echo 3  3 3 1  1 1 3  0 | hanoi --shortest

Exit status: 0 done, 1 bad input or failed I/O, 2 bad usage.
)");
}

}  // namespace hanoi::cli
