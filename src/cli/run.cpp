#include "cli/commands.hpp"
#include "version.hpp"

namespace hanoi::cli {
namespace {

// Of such a list, a reader may well want only the start.
bool prints_a_long_list(const Options& options) {
  return options.command == Command::Moves ||
         (options.command == Command::Generate && options.case_count.has_value());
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
      streams.write(help_text());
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
