#include "cli/commands.hpp"
#include "version.hpp"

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
  --all       every SHOI2008 input, or every UVa 10795 pair up to n = 4
  --upload    20 pairs for scoring on a judge, 1.in to 20.out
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

// Of such a list, a reader may well want only the start.
bool prints_a_long_list(const Options& options) {
  return options.command == Command::Moves ||
         (options.command == Command::Generate && options.count.has_value());
}

ExitStatus dispatch(const Options& options, const Streams& streams) {
  switch (options.command) {
    case Command::Check:
      return check(options, streams);
    case Command::Answer:
      answer(options, streams);
      break;
    case Command::Explain:
      explain(options, streams);
      break;
    case Command::Moves:
      moves(options, streams);
      break;
    case Command::Show:
      show(options, streams);
      break;
    case Command::Generate:
      generate(options, streams);
      break;
    case Command::Help:
      streams.write(kHelp);
      break;
    case Command::Version:
      streams.write("hanoi " + std::string(kVersion) + "\n");
      break;
  }
  return ExitStatus::Done;
}

}  // namespace

ExitStatus run(const std::vector<std::string>& arguments, const Streams& streams) {
  Options options;
  try {
    options = parse_options(arguments);
    const ExitStatus status = dispatch(options, streams);
    streams.flush();
    return status;
  } catch (const UsageError& error) {
    streams.report(error.what() + std::string(kSeeHelp));
    return ExitStatus::BadUsage;
  } catch (const std::system_error& error) {
    // A reader such as `head` has had enough. Unless it is ignored, SIGPIPE ends us first.
    if (prints_a_long_list(options) && error.code() == std::errc::broken_pipe) {
      return ExitStatus::Done;
    }
    streams.report(error.what());
    return ExitStatus::Failed;
  } catch (const std::exception& error) {
    streams.report(error.what());
    return ExitStatus::Failed;
  }
}

}  // namespace hanoi::cli
