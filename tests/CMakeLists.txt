option(HANOI_REQUIRE_CATCH2 "Fail, instead of leaving out the unit tests, without Catch2" OFF)

add_subdirectory(samples)
add_subdirectory(submit)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_subdirectory(bench)
endif()

if(UNIX)
  include(CheckCXXSymbolExists)
  check_cxx_symbol_exists(__GLIBCXX__ cstddef HANOI_HAS_LIBSTDCXX)
  foreach(script IN ITEMS check generate readme streams)
    add_test(NAME process.${script}
      COMMAND sh "${CMAKE_CURRENT_SOURCE_DIR}/process/${script}.sh" $<TARGET_FILE:hanoi>
        ${HANOI_HAS_LIBSTDCXX})
    set_tests_properties(process.${script} PROPERTIES TIMEOUT 120)
  endforeach()
endif()

if(HANOI_REQUIRE_CATCH2)
  find_package(Catch2 REQUIRED)
else()
  find_package(Catch2 QUIET)
endif()
if(NOT Catch2_FOUND)
  message(WARNING "Catch2 not found: leaving out the unit tests. tests/run installs it.")
  return()
endif()
message(STATUS "Unit tests use Catch2 ${Catch2_VERSION}")

file(GLOB sources CONFIGURE_DEPENDS */*_test.cpp oracles/*.cpp suite/*.cpp support/*.cpp)
add_executable(unit_tests ${sources})
target_include_directories(unit_tests PRIVATE .)
target_link_libraries(unit_tests PRIVATE hanoi_tool)
if(Catch2_VERSION VERSION_LESS 3)
  # Debian builds Catch2 v2 without its main, so the one-line file that defines it is made here.
  file(GENERATE OUTPUT catch_main.cpp
    CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")
  target_sources(unit_tests PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/catch_main.cpp")
  target_compile_definitions(unit_tests PRIVATE HANOI_CATCH2_V2)
  target_link_libraries(unit_tests PRIVATE Catch2::Catch2)
else()
  target_link_libraries(unit_tests PRIVATE Catch2::Catch2WithMain)
endif()

include(Catch)
catch_discover_tests(unit_tests TEST_PREFIX "unit.")
