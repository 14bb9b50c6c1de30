cmake_minimum_required(VERSION 3.16)
project(hanoi VERSION 1.0.0 LANGUAGES CXX
  DESCRIPTION "Solver for the Tower of Hanoi judge problems SHOI2008 and UVa 10795")

option(BUILD_TESTING "Build the tests" ON)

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

add_library(hanoi_cli STATIC
  src/cli/answer.cpp
  src/cli/help.cpp
  src/cli/input.cpp
  src/cli/options.cpp
  src/cli/run.cpp
  src/cli/streams.cpp)
target_include_directories(hanoi_cli PUBLIC src)
target_compile_definitions(hanoi_cli PRIVATE HANOI_VERSION="${PROJECT_VERSION}")

add_executable(hanoi src/main.cpp)
target_link_libraries(hanoi PRIVATE hanoi_cli)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
