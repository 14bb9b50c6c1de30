cmake_minimum_required(VERSION 3.16)

file(STRINGS src/version.hpp version_line REGEX "kVersion")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/version.hpp)

project(hanoi VERSION ${version} LANGUAGES CXX
  DESCRIPTION "Solver for the Tower of Hanoi judge problems SHOI2008 and UVa 10795")

option(BUILD_TESTING "Build the tests" ON)
option(HANOI_STATIC "Link statically where the toolchain can" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
  add_compile_options(-Wall -Wextra -Wshadow -Wconversion)
endif()

# make takes a "#" in a path for the start of a comment, which breaks the rule that reruns CMake.
# With a quote or a parenthesis before the "#", that rule would stop every build.
if(CMAKE_GENERATOR MATCHES Makefiles AND "${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}" MATCHES "#")
  set(CMAKE_SUPPRESS_REGENERATION ON)
  message(STATUS "The path holds a \"#\": after an update, configure again before you build")
endif()

include(GNUInstallDirs)

# All of the tool but its main, so that the unit tests can link it too. The sources are listed by
# name, since a pattern would also match the stray files of editors and archives.
add_library(hanoi_tool STATIC
  src/check/cause.cpp
  src/check/failed_run.cpp
  src/check/output.cpp
  src/check/report.cpp
  src/check/written_answer.cpp
  src/cli/answer.cpp
  src/cli/check.cpp
  src/cli/explain.cpp
  src/cli/folder.cpp
  src/cli/generate.cpp
  src/cli/input.cpp
  src/cli/moves.cpp
  src/cli/options.cpp
  src/cli/path.cpp
  src/cli/run.cpp
  src/cli/seek.cpp
  src/cli/show.cpp
  src/explain/shoi2008.cpp
  src/explain/uva10795.cpp
  src/judge/layout.cpp
  src/judge/quote.cpp
  src/judge/shoi2008.cpp
  src/judge/tokens.cpp
  src/judge/uva10795.cpp
  src/replay/plan.cpp
  src/replay/text.cpp
  src/suite/dealer.cpp
  src/suite/shapes.cpp
  src/suite/shoi2008.cpp
  src/suite/uva10795.cpp
)
target_include_directories(hanoi_tool PUBLIC src)

add_executable(hanoi src/main.cpp)
target_link_libraries(hanoi PRIVATE hanoi_tool)

# Dynamic loading is most of a short run. --gc-sections drops the parts of the standard library
# that would otherwise initialise themselves at start-up. The probe has to run, and afresh each
# time, since a sanitizer flag can give a static program that links and then crashes.
if(HANOI_STATIC AND MINGW)
  set(static_link_options -static -Wl,--gc-sections) # or the program needs MinGW's DLLs beside it
elseif(HANOI_STATIC AND NOT CMAKE_CROSSCOMPILING)
  include(CheckCXXSourceRuns)
  set(CMAKE_REQUIRED_LINK_OPTIONS -static -Wl,--gc-sections)
  unset(HANOI_CAN_LINK_STATICALLY CACHE)
  check_cxx_source_runs("int main() { delete new int; }" HANOI_CAN_LINK_STATICALLY)
  if(HANOI_CAN_LINK_STATICALLY)
    set(static_link_options ${CMAKE_REQUIRED_LINK_OPTIONS})
  endif()
  unset(CMAKE_REQUIRED_LINK_OPTIONS)
endif()
target_link_options(hanoi PRIVATE ${static_link_options})

add_subdirectory(src/submit)
install(TARGETS hanoi DESTINATION "${CMAKE_INSTALL_BINDIR}")

# A .deb needs dpkg to name the machine. A dynamic program also needs its libraries looked up.
set(CPACK_GENERATOR TGZ)
find_program(HANOI_DPKG dpkg)
find_program(HANOI_DPKG_SHLIBDEPS dpkg-shlibdeps)
find_program(HANOI_FILE file)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND HANOI_DPKG
    AND (static_link_options OR (HANOI_DPKG_SHLIBDEPS AND HANOI_FILE)))
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "hanoi maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Counts, explains and lists the moves, and generates test data.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
if(NOT static_link_options)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
set(CPACK_PROJECT_CONFIG_FILE "${PROJECT_SOURCE_DIR}/src/package.cmake")
include(CPack)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
