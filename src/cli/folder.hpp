// Writes a suite into a folder, without ever overwriting.
#pragma once

#include <ostream>
#include <string>

#include "suite/suite.hpp"

namespace hanoi::cli {

// Names are NUMBER-nDISKS-PROBE and sort by size. Creates the folder, and throws if it holds
// anything. A failed write throws with the file's name and leaves only whole pairs behind.
// A count of the pairs written is kept up to date on `progress`, unless that is null.
void write_suite(suite::Suite samples, const std::string& folder, std::ostream* progress);

}  // namespace hanoi::cli
