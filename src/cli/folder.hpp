// Writes NAME.in and NAME.out pairs into a folder. Nothing is overwritten, and however the program
// stops, each NAME.in that exists is whole and has its whole NAME.out.
#pragma once

#include <filesystem>
#include <string>

#include "suite/suite.hpp"

namespace hanoi::cli {

class Folder {
 public:
  // Creates the folder. Throws if it holds anything, or if it would get another name than this.
  explicit Folder(const std::string& name);
  ~Folder();
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;

  // A failure throws with the file's name, and leaves neither half of the pair.
  void add(const std::string& name, const suite::Sample& sample) const;

 private:
  void claim() const;
  void check_name(const std::string& name) const;
  void remove_drafts() const;
  void write_draft(const std::string& file, const std::string& text) const;
  void publish(const std::string& file) const;

  std::filesystem::path path_;
  std::filesystem::path drafts_;
};

}  // namespace hanoi::cli
