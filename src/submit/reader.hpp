#pragma once

#include <algorithm>
#include <cstdio>
#include <iostream>
#include <stdexcept>

// The reader. Input is a list of words, and a word is a run of visible ASCII bytes. A comma or any
// other byte separates words.

struct BadInput : std::runtime_error {
  using std::runtime_error::runtime_error;
};

inline bool is_in_word(int byte) { return byte > ' ' && byte <= '~' && byte != ','; }

// Like std::getchar, but it passes over separators.
inline int skip_separators() {
  int byte = std::getchar();
  while (byte != EOF && !is_in_word(byte)) byte = std::getchar();
  return byte;
}

inline bool has_more_words() {
  const int byte = skip_separators();
  std::ungetc(byte, stdin);
  return byte != EOF;
}

inline int read_first_byte_of_word() {
  const int byte = skip_separators();
  if (byte == EOF) throw BadInput("the input ends too early");
  return byte;
}

// No n or peg comes near 1000, so a number stops growing there and cannot overflow.
inline int read_number() {
  int number = 0;
  for (int byte = read_first_byte_of_word(); is_in_word(byte); byte = std::getchar()) {
    if (byte < '0' || byte > '9') throw BadInput("expected a whole number");
    number = std::min(10 * number + (byte - '0'), 1000);
  }
  return number;
}

inline void report(long case_number, const char* cause) {
  std::cerr << "stopped at case " << case_number << ": " << cause << '\n';
}
