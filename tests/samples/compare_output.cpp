// compare_output EXPECTED GOT: compares a sample's .out file with what a program printed, and shows
// the first line that differs. Lines are judged as `hanoi --check` judges them. The .out may also
// open with the byte-order mark that Notepad saves.
#include <fstream>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>

#include "check/output.hpp"
#include "judge/quote.hpp"

namespace {

using hanoi::OutputLine;

std::string text_of(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + hanoi::quote(path));
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

std::string without_byte_order_mark(const std::string& text) {
  const std::string mark = "\xEF\xBB\xBF";
  return text.substr(0, mark.size()) == mark ? text.substr(mark.size()) : text;
}

// Throws at the first difference.
void compare(std::stringbuf expected, std::stringbuf got) {
  for (long number = 1;; ++number) {
    const OutputLine wanted = hanoi::read_output_line(expected);
    const OutputLine found = hanoi::read_output_line(got);
    if (wanted.kind == OutputLine::Kind::End && found.kind == OutputLine::Kind::End) return;
    if (wanted.is(found.text) && found.is(wanted.text)) continue;
    throw std::runtime_error("Line " + std::to_string(number) +
                             " differs.\nExpected, by the .out: " + describe(wanted) +
                             "\nGot, from the program: " + describe(found));
  }
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 3) throw std::runtime_error("usage: compare_output EXPECTED GOT");
  compare(std::stringbuf(without_byte_order_mark(text_of(argv[1]))),
          std::stringbuf(text_of(argv[2])));
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
