#include "cli/options.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <deque>
#include <filesystem>

#include "judge/number.hpp"
#include "judge/quote.hpp"

namespace hanoi::cli {
namespace {

constexpr std::string_view kHelp = R"(usage: hanoi [--shortest] [FILE...]
       hanoi --check FILE [--shortest]
       hanoi explain [--case N] [FILE]
       hanoi moves [--shortest] [--case N] [--skip K] [--count M] [FILE]
       hanoi show K [--shortest] [--case N] [FILE]
       hanoi generate PROBLEM DIR [--seed S] [--all | --upload] [--shortest]
                                  [--undisputed]
       hanoi generate PROBLEM [--seed S] [--count M] [--undisputed]

Answers SHOI2008 or UVa 10795 judge input, read from FILE or stdin (also "-").

Commands:
  explain     a worked solution for each case
  moves       one move a line, as disk and pegs
  show K      the position after K moves; 0 is the start
  generate    NAME.in and NAME.out test pairs, into a new or empty DIR, or with
              no DIR one input on stdout; PROBLEM is shoi2008 or uva10795

Options:
  --check     compare a solution's output, on stdin, with the answers to FILE
  --shortest  UVa 10795: the true minimum, not the accepted method's route
  --case N    only case N of the input (moves and show take case 1 by default)
  --skip K    leave out the first K moves, without playing them
  --count M   moves: stop after at most M moves
              generate: the cases of seeds S to S+M-1, as one input (default 1)
  --seed S    choose other random cases (default 1)
  --all       every SHOI2008 input, or every UVa 10795 case up to n = 4
  --upload    20 pairs for scoring on a judge, 1.in to 20.out;
              implies --undisputed, unless --shortest is given
  --undisputed
              UVa 10795: only cases whose accepted count is the true minimum
  -h, --help  print this text
  --version   print the version
A value may follow "=", as in --case=2. No option follows "--".

Examples:
  echo 3 AB BC CA BA CB AC | hanoi
  echo 3  3 3 1  1 1 3  0 | hanoi --shortest
  echo 30 AB BA CA BC CB AC | hanoi moves --skip 1000000000000 --count 5
  hanoi generate uva10795 suite
  ./mine < case.in | hanoi --check case.in

Exit status: 0 done, 1 bad input or failed I/O, 2 bad usage,
3 a wrong answer found by --check.
)";

using Words = std::deque<std::string>;

struct Syntax {
  Command command;
  std::string_view name;
  std::array<std::string_view, 6> flags;
};

constexpr Syntax kPlain{Command::Answer, "plain hanoi", {"--shortest"}};
// This one is chosen by a flag, not by a word, so that a FILE may be named "check".
constexpr Syntax kCheck{Command::Check, "--check", {"--check", "--shortest"}};
constexpr std::array<Syntax, 4> kCommands{{
    {Command::Explain, "explain", {"--case"}},
    {Command::Moves, "moves", {"--shortest", "--case", "--skip", "--count"}},
    {Command::Show, "show", {"--shortest", "--case"}},
    {Command::Generate,
     "generate",
     {"--shortest", "--seed", "--all", "--upload", "--undisputed", "--count"}},
}};

// "-" is stdin, and "-1" is better refused as a number than as a flag.
bool is_flag(const std::string& word) {
  return word.size() > 1 && word[0] == '-' && (word[1] < '0' || word[1] > '9');
}

std::string take_first(Words& words, const std::string& what) {
  if (words.empty()) throw UsageError(what + " is missing");
  std::string first = std::move(words.front());
  words.pop_front();
  return first;
}

// The message names no smallest value, since some uses of a number refuse 0 and others take it.
std::uint64_t take_number(Words& words, const std::string& what) {
  const std::string text = take_first(words, what);
  if (const auto value = parse_number(text)) return *value;
  throw UsageError(what + " must be a whole number with no sign, at most " +
                   std::to_string(UINT64_MAX) + ", not " + quote(text));
}

// Returns the flag's name. Its value, if it takes one, follows an "=" or is the next word.
std::string store_flag(const std::string& word, Words& rest, Words& operands, Options& options) {
  std::string flag = word.substr(0, word.find('='));
  Words attached;
  if (flag != word) attached.push_back(word.substr(flag.size() + 1));
  Words& values = attached.empty() ? rest : attached;
  if (flag == "--help" || flag == "-h") {
    options.command = Command::Help;
  } else if (flag == "--version") {
    options.command = Command::Version;
  } else if (flag == "--check") {
    options.command = Command::Check;
    // FILE is an operand, so other flags may come before it. It may also follow an "=".
    if (!attached.empty()) operands.push_back(take_first(attached, "FILE"));
  } else if (flag == "--shortest") {
    options.method = Method::Shortest;
  } else if (flag == "--case") {
    options.case_number = take_number(values, "the N of --case");
  } else if (flag == "--skip") {
    options.skip = take_number(values, "the K of --skip");
  } else if (flag == "--count") {
    // The command may come later in the line, so this stores both of the flag's meanings.
    options.most_moves = take_number(values, "the M of --count");
    options.case_count = options.most_moves;
  } else if (flag == "--seed") {
    options.seed = take_number(values, "the S of --seed");
  } else if (flag == "--all") {
    options.kind = suite::Kind::All;
  } else if (flag == "--upload") {
    options.kind = suite::Kind::Upload;
  } else if (flag == "--undisputed") {
    options.disputed = suite::Disputed::LeaveOut;
  } else {
    throw UsageError("unknown option " + quote(word));
  }
  if (!attached.empty()) throw UsageError(flag + " takes no value");
  return flag;
}

template <class Flags>
bool holds(const Flags& flags, std::string_view flag) {
  return std::find(flags.begin(), flags.end(), flag) != flags.end();
}

// The first of the flags that this command does not take.
std::optional<std::string> first_foreign(const Words& flags, const Syntax& syntax) {
  for (const std::string& flag : flags) {
    if (!holds(syntax.flags, flag)) return flag;
  }
  return std::nullopt;
}

// A first operand that names no command is a FILE, unless it looks like a mistyped command.
const Syntax& take_command(Words& operands, const Words& flags) {
  if (operands.empty()) return kPlain;
  const std::string word = operands.front();
  for (const Syntax& syntax : kCommands) {
    if (word != syntax.name) continue;
    operands.pop_front();
    return syntax;
  }
  const auto is_alnum = [](unsigned char byte) { return std::isalnum(byte) != 0; };
  std::error_code ignored;
  if (!std::all_of(word.begin(), word.end(), is_alnum) || std::filesystem::exists(word, ignored)) {
    return kPlain;
  }
  const std::string message = "there is no command or file named " + quote(word);
  if (operands.size() > 1 || first_foreign(flags, kPlain)) throw UsageError(message);
  // Alone, the word may well be a missing FILE, so it has the exit status of one.
  throw std::runtime_error(message + kSeeHelp);
}

Problem take_problem(Words& operands) {
  const std::string typed = take_first(operands, "the problem (shoi2008 or uva10795)");
  std::string name;
  for (const char byte : typed) {
    if (byte != ' ') name += static_cast<char>(std::tolower(static_cast<unsigned char>(byte)));
  }
  if (name == "shoi2008") return Problem::Shoi2008;
  if (name == "uva10795") return Problem::Uva10795;
  throw UsageError("unknown problem " + quote(typed) + ": use shoi2008 or uva10795");
}

bool needs_folder(const Options& options) {
  return options.kind != suite::Kind::Chosen || options.method == Method::Shortest;
}

// For generate, --count asks for one input, with a case for each seed from --seed on.
void check_count_of_cases(Count count, const Options& options) {
  if (count == 0) throw UsageError("the M of --count must be at least 1: an input needs a case");
  if (options.folder) throw UsageError("--count prints one input on stdout, so it takes no DIR");
  if (needs_folder(options)) {
    throw UsageError("--count does not go with --all, --upload or --shortest, which need a DIR");
  }
  if (count - 1 > UINT64_MAX - options.seed) {
    throw UsageError("--count " + std::to_string(count) + " from seed " +
                     std::to_string(options.seed) + " would pass the largest seed, " +
                     std::to_string(UINT64_MAX));
  }
}

void take_generate_operands(Words& operands, Options& options) {
  options.problem = take_problem(operands);
  if (!operands.empty()) options.folder = take_first(operands, "DIR");
  if (options.folder == "-") options.folder.reset();
  if (options.case_count) check_count_of_cases(*options.case_count, options);
  if (needs_folder(options) && !options.folder) {
    throw UsageError("DIR is missing: --all, --upload and --shortest need one");
  }
  // Data for scoring must not fail a student who finds the minimum, as the statement asks.
  if (options.kind == suite::Kind::Upload && options.method == Method::Accepted) {
    options.disputed = suite::Disputed::LeaveOut;
  }
}

std::string take_file_to_check(Words& operands) {
  std::string file = take_first(operands, "the FILE of --check");
  for (const char* name_of_stdin : {"-", "/dev/stdin", "/dev/fd/0", "/proc/self/fd/0"}) {
    if (file == name_of_stdin) {
      throw UsageError("the FILE of --check cannot be stdin, which holds the solution's output");
    }
  }
  if (!operands.empty()) {
    throw UsageError("unexpected argument " + quote(operands.front()) +
                     ": the solution's output goes on stdin, as in hanoi --check a.in < a.out");
  }
  return file;
}

void store_operands(Words operands, Options& options) {
  if (options.command == Command::Show) options.skip = take_number(operands, "the K of show");
  if (options.command == Command::Generate) {
    take_generate_operands(operands, options);
  } else if (options.command == Command::Check) {
    options.files = {take_file_to_check(operands)};
  } else if (!operands.empty()) {
    options.files = {take_first(operands, "FILE")};
    while (options.command == Command::Answer && !operands.empty()) {
      options.files.push_back(take_first(operands, "FILE"));
    }
  }
  if (!operands.empty()) throw UsageError("unexpected argument " + quote(operands.front()));
}

}  // namespace

std::string_view help_text() { return kHelp; }

Options parse_options(const std::vector<std::string>& arguments) {
  Options options;
  Words rest(arguments.begin(), arguments.end());
  Words flags;
  Words operands;
  while (!rest.empty()) {
    const std::string word = take_first(rest, "an argument");
    if (word == "--") break;
    if (is_flag(word)) {
      flags.push_back(store_flag(word, rest, operands, options));
    } else {
      operands.push_back(word);
    }
    if (options.command == Command::Help || options.command == Command::Version) return options;
  }

  const Syntax& syntax = options.command == Command::Check ? kCheck : take_command(operands, flags);
  if (const std::optional<std::string> flag = first_foreign(flags, syntax)) {
    throw UsageError(std::string(syntax.name) + " does not take " + *flag);
  }
  if (holds(flags, "--all") && holds(flags, "--upload")) {
    throw UsageError("--upload does not go with --all");
  }
  options.command = syntax.command;
  operands.insert(operands.end(), rest.begin(), rest.end());  // what follows "--"
  store_operands(operands, options);
  return options;
}

}  // namespace hanoi::cli
