// Turns a folder's name, as the command line gives it, into a path.
#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

namespace hanoi::cli {

// On Windows, this throws if the name cannot be converted.
std::filesystem::path path_of_folder(const std::string& name);

// Whether path_of_folder may give a path of another name. That needs Windows, and a name that is
// not ASCII.
bool may_be_misread(const std::string& name);

// The error for a name that was converted wrongly, or not at all.
std::runtime_error cannot_convert(const std::string& name);

}  // namespace hanoi::cli
