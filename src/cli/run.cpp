#include "cli/commands.hpp"

namespace hanoi::cli {
namespace {

void dispatch(const Options& options, const Streams& streams) {
  switch (options.command) {
    case Command::Answer:
      return answer(options, streams);
    case Command::Explain:
      return explain(options, streams);
    case Command::Moves:
      return moves(options, streams);
    case Command::Show:
      return show(options, streams);
    case Command::Generate:
      return generate(options, streams);
    case Command::Help:
      return help(streams);
    case Command::Version:
      return streams.write("hanoi " HANOI_VERSION "\n");
  }
}

}  // namespace

ExitStatus run(const std::vector<std::string>& arguments, const Streams& streams) {
  Options options;
  try {
    options = parse_options(arguments);
    dispatch(options, streams);
    streams.flush();
    return ExitStatus::Done;
  } catch (const UsageError& error) {
    streams.report(error.what() + std::string(kSeeHelp));
    return ExitStatus::BadUsage;
  } catch (const std::system_error& error) {
    // A reader such as `head` has had enough moves. Unless it is ignored, SIGPIPE ends us first.
    if (options.command == Command::Moves && error.code() == std::errc::broken_pipe) {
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
