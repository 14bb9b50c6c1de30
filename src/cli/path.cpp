#include "cli/path.hpp"

#include <clocale>
#include <cstdlib>
#include <stdexcept>

#include "judge/ascii.hpp"
#include "judge/quote.hpp"

namespace hanoi::cli {

#ifdef _WIN32

// An argument comes in the system's code page, such as 936 for Chinese. A path would misread those
// bytes, so it is given wide characters. The locale "" stands for that code page.
std::filesystem::path path_of_folder(const std::string& name) {
  std::wstring wide(name.size() + 1, L'\0');
  const char* const locale = std::setlocale(LC_CTYPE, "");
  const bool locale_is_set = locale != nullptr && std::string(locale) != "C";
  const std::size_t length = std::mbstowcs(wide.data(), name.c_str(), wide.size());
  std::setlocale(LC_CTYPE, "C");

  // msvcrt.dll has no locale for UTF-8. It stays in "C", which converts only ASCII rightly.
  const bool misread = !locale_is_set && !is_ascii(name);
  if (misread || length == static_cast<std::size_t>(-1)) {
    throw std::runtime_error("cannot use " + quote(name) +
                             " as a folder: its name cannot be converted from the system's code "
                             "page. Choose an ASCII name");
  }
  wide.resize(length);
  return wide;
}

#else

std::filesystem::path path_of_folder(const std::string& name) { return name; }

#endif

}  // namespace hanoi::cli
