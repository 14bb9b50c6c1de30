// A file is written in a hidden folder of drafts, and renamed into place when it is whole. Only one
// process can create that folder, so it also keeps a second hanoi out.
#include "cli/folder.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>

#include "cli/path.hpp"
#include "judge/quote.hpp"

namespace hanoi::cli {
namespace {

namespace fs = std::filesystem;

std::system_error cannot_write(const fs::path& file, std::error_code cause) {
  return {cause, "cannot write " + quote(file.string())};
}

// The longest start of `path` that exists. For old/new/data, that might be old.
fs::path existing_part(fs::path path) {
  std::error_code ignored;
  while (path.has_relative_path() && !fs::exists(path, ignored)) path = path.parent_path();
  return path;
}

// Removes `path` and its parents, up to but not including `kept`. One that holds anything stays.
void remove_empty_folders(fs::path path, const fs::path& kept) {
  std::error_code ignored;
  for (; path != kept; path = path.parent_path()) {
    if (fs::is_directory(path, ignored)) fs::remove(path, ignored);
  }
}

}  // namespace

// A name that may have been misread is checked, and must leave no garbled folder behind.
//
// Do not merge the two branches. Only Windows takes the second, and its clean-up spares the user's
// folders only because Windows resolves .. as text. On POSIX, existing_part("new/../old") is empty
// while new is missing, so a failure would remove an empty old that was there before.
Folder::Folder(const std::string& name)
    : path_(path_of_folder(name)), drafts_(path_ / ".unfinished") {
  if (!may_be_misread(name)) {
    claim();
    return;
  }
  const fs::path there_before = existing_part(path_);
  try {
    claim();
    check_name(name);
  } catch (const std::runtime_error&) {
    remove_empty_folders(path_, there_before);
    throw;
  }
}

Folder::~Folder() { remove_drafts(); }

// Creates the folder, and the folder of drafts in it. Emptiness is checked after creating, when a
// path such as new/../old has come to mean something.
void Folder::claim() const {
  const std::string shown = quote(path_.string());
  std::error_code error;
  fs::create_directories(path_, error);
  const bool ours = !error && fs::is_empty(path_, error) && fs::create_directory(drafts_, error);
  if (error) throw std::system_error(error, "cannot use " + shown + " as a folder");
  if (ours) return;
  const std::string refusal = shown + " is not empty, so nothing was written";
  if (!fs::exists(drafts_, error)) throw std::runtime_error(refusal);
  throw std::runtime_error(refusal +
                           ". It holds the hidden folder .unfinished, from another run that was "
                           "killed or is still going. Name a new folder; or, once that run has "
                           "ended, delete .unfinished and the pairs that it wrote");
}

// A stream that is opened by a std::string reads it in the system's code page, and so goes where
// the user meant. If that is our folder, a file that we create there appears under `name` too.
// A failure removes the drafts itself, since no destructor runs after a constructor has thrown.
void Folder::check_name(const std::string& name) const {
  const std::string separator = path_.has_filename() ? "\\" : "";  // unless it ends in one
  const std::string probe_by_name = name + separator + ".unfinished\\probe";
  const bool left_by_another_run = std::ifstream(probe_by_name).is_open();
  if (!std::ofstream(drafts_ / "probe").is_open()) {
    const std::error_code cause(errno, std::generic_category());
    remove_drafts();
    throw cannot_write(drafts_ / "probe", cause);
  }
  if (left_by_another_run || !std::ifstream(probe_by_name).is_open()) {
    remove_drafts();
    throw cannot_convert(name);
  }
}

void Folder::remove_drafts() const {
  std::error_code ignored;
  fs::remove_all(drafts_, ignored);
}

void Folder::add(const std::string& name, const suite::Sample& sample) const {
  write_draft(name + ".in", sample.input);
  write_draft(name + ".out", sample.output);
  publish(name + ".out");
  try {
    publish(name + ".in");
  } catch (const std::system_error&) {
    fs::remove(path_ / (name + ".out"));
    throw;
  }
}

void Folder::write_draft(const std::string& file, const std::string& text) const {
  std::ofstream draft(drafts_ / file, std::ios::binary);
  draft << text;
  draft.close();
  if (!draft) throw cannot_write(path_ / file, {errno, std::generic_category()});
}

// A hard link would refuse to overwrite with no gap after the check, but FAT and many shared
// folders have none.
void Folder::publish(const std::string& file) const {
  std::error_code error;
  if (fs::exists(fs::symlink_status(path_ / file, error))) {
    throw cannot_write(path_ / file, std::make_error_code(std::errc::file_exists));
  }
  fs::rename(drafts_ / file, path_ / file, error);
  if (error) throw cannot_write(path_ / file, error);
}

}  // namespace hanoi::cli
