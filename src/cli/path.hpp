// Turns a folder's name, as the command line gives it, into a path.
#pragma once

#include <filesystem>
#include <string>

namespace hanoi::cli {

// On Windows, this throws if the name cannot be converted.
std::filesystem::path path_of_folder(const std::string& name);

}  // namespace hanoi::cli
