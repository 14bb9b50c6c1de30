#include "cli/run.hpp"

#include "cli/commands.hpp"
#include "cli/echo.hpp"

namespace hanoi::cli {
namespace {

void dispatch(const Options& options, const Streams& streams) {
  switch (options.command) {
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
      help(streams.out);
      break;
    case Command::Version:
      write(streams.out, "hanoi " HANOI_VERSION "\n");
      break;
  }
}

}  // namespace

ExitStatus run(const std::vector<std::string>& arguments, const Streams& streams) {
  try {
    dispatch(parse_options(arguments), streams);
    flush(streams.out);
    return ExitStatus::Done;
  } catch (const UsageError& error) {
    report(streams, error.what() + std::string(" (see hanoi --help)"));
    return ExitStatus::BadUsage;
  } catch (const Unexpected& error) {
    report(streams, describe(error));
    return ExitStatus::Failed;
  } catch (const std::exception& error) {
    report(streams, error.what());
    return ExitStatus::Failed;
  }
}

}  // namespace hanoi::cli
