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

}  // namespace

// Emptiness is checked after creating, when a path such as new/../old has come to mean something.
Folder::Folder(const std::string& path)
    : path_(path_of_folder(path)), drafts_(path_ / ".unfinished") {
  std::error_code error;
  fs::create_directories(path_, error);
  const bool ours = !error && fs::is_empty(path_, error) && fs::create_directory(drafts_, error);
  if (error) throw std::system_error(error, "cannot use " + quote(path) + " as a folder");
  if (ours) return;
  const std::string refusal = quote(path) + " is not empty, so nothing was written";
  if (!fs::exists(drafts_, error)) throw std::runtime_error(refusal);
  throw std::runtime_error(refusal +
                           ". It holds the hidden folder .unfinished, from another run that was "
                           "killed or is still going. Name a new folder; or, once that run has "
                           "ended, delete .unfinished and the pairs that it wrote");
}

Folder::~Folder() {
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
