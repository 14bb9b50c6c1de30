#pragma once

#include <cctype>
#include <cstdlib>
#include <iostream>
#include <string>

inline bool separates(int byte) { return std::isgraph(byte) == 0 || byte == ','; }

// The next word, in upper case. Empty at the end of input.
inline std::string read_word() {
  while (separates(std::cin.peek()) && std::cin.good()) std::cin.ignore();
  std::string word;
  while (!separates(std::cin.peek())) word += static_cast<char>(std::toupper(std::cin.get()));
  return word;
}

// -1 unless the word is all digits. A huge number gives the largest long.
inline long number_in(const std::string& word) {
  if (word.empty() || word.find_first_not_of("0123456789") != std::string::npos) return -1;
  return std::strtol(word.c_str(), nullptr, 10);
}
