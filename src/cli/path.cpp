#include "cli/path.hpp"

#include <clocale>
#include <cstdlib>

#include "judge/ascii.hpp"
#include "judge/quote.hpp"

namespace hanoi::cli {

#ifdef _WIN32

// An argument comes in the system's code page, such as 936 for Chinese. A path would misread those
// bytes, so it is given wide characters.
//
// No standard call that we know of gives that code page. The nearest is the locale "", but in
// msvcrt.dll it has the code page of the user's regional format, which may be another. For UTF-8,
// msvcrt.dll has no locale at all. So the result may be wrong, and the caller must check it.
std::filesystem::path path_of_folder(const std::string& name) {
  std::wstring wide(name.size() + 1, L'\0');
  std::setlocale(LC_CTYPE, "");
  const std::size_t length = std::mbstowcs(wide.data(), name.c_str(), wide.size());
  std::setlocale(LC_CTYPE, "C");
  if (length == static_cast<std::size_t>(-1)) throw cannot_convert(name);
  wide.resize(length);
  return wide;
}

bool may_be_misread(const std::string& name) { return !is_ascii(name); }

#else

std::filesystem::path path_of_folder(const std::string& name) { return name; }

bool may_be_misread(const std::string& /*name*/) { return false; }

#endif

std::runtime_error cannot_convert(const std::string& name) {
  return std::runtime_error("cannot use " + quote(name) +
                            " as a folder: its name cannot be converted from the system's code "
                            "page, which may not be that of your regional format. Choose an ASCII "
                            "name");
}

}  // namespace hanoi::cli
