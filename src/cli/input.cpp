#include "cli/input.hpp"

#include <cerrno>
#include <fstream>

#include "judge/quote.hpp"

namespace hanoi::cli {
namespace {

// What follows the first n shows the problem: a move for SHOI2008, or a peg for UVa 10795.
void read_either_problem(Tokens& tokens, const CaseVisitor& visit, const uva10795::Note& note) {
  CaseNumber count = 0;
  const auto visit_next = [&](const Case& each) { return visit(++count, each) == Next::Continue; };

  const DiskCount n = disk_count(tokens.take());
  if (n.value == 0) {
    // A lone 0 is a UVa input with no cases. If more text has come with it, the n was mistyped.
    if (tokens.stop().first_line) throw n.out_of_range();
  } else if (shoi2008::parse_move(tokens.peek().text)) {
    shoi2008::read_cases(tokens, n, visit_next);
  } else if (uva10795::is_peg(tokens.peek().text)) {
    uva10795::read_cases(tokens, n, visit_next, note);
  } else {
    const Token found = tokens.peek();
    throw InputError(found.line, "a move such as AB (SHOI2008) or a peg from 1 to 3 (UVa 10795)",
                     found.text);
  }
}

}  // namespace

void read_cases(const Input& input, const Streams& streams, const CaseVisitor& visit) {
  const bool is_stdin = input.file == "-";
  const std::string failure = "cannot read " + (is_stdin ? "the input" : quote(input.file));
  std::filebuf file;
  if (!is_stdin && file.open(input.file, std::ios::in | std::ios::binary) == nullptr) {
    throw std::system_error(errno, std::generic_category(), failure);
  }
  Tokens tokens(is_stdin ? *streams.in.rdbuf() : file, [&] { streams.flush(); });
  try {
    read_either_problem(tokens, visit, [&](const std::string& message) {
      streams.report(input.label + "note: " + message);
    });
  } catch (const InputError& error) {
    throw InputError(input.label + error.what());
  } catch (const std::ios::failure& error) {
    throw std::system_error(error.code(), failure);
  }
}

Case find_case(const Input& input, const Streams& streams, CaseNumber wanted) {
  std::optional<Case> found;
  CaseNumber last = 0;
  read_cases(input, streams, [&](CaseNumber number, const Case& current) {
    last = number;
    if (number == wanted) found = current;
    return found ? Next::Stop : Next::Continue;
  });
  if (found) return *found;
  throw InputError(
      "there is no case " + std::to_string(wanted) + ": " +
      (last == 0 ? "the input has no cases" : "the valid range is 1 to " + std::to_string(last)));
}

}  // namespace hanoi::cli
