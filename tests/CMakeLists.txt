# Off by default, since they take most of a build's time. tests/run turns them on.
option(HANOI_UNIT_TESTS "Build the unit tests, which need Catch2" OFF)

# A test that runs a script with sh. Its timeout is there only to end a hang.
function(add_shell_test name script)
  add_test(NAME ${name} COMMAND sh "${CMAKE_CURRENT_SOURCE_DIR}/${script}" ${ARGN})
  set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endfunction()

add_subdirectory(samples)
add_subdirectory(submit)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_subdirectory(bench)
endif()

if(UNIX)
  include(CheckCXXSymbolExists)
  check_cxx_symbol_exists(__GLIBCXX__ cstddef HANOI_HAS_LIBSTDCXX)
  foreach(script IN ITEMS check generate generate_all readme)
    add_shell_test(process.${script} process/${script}.sh $<TARGET_FILE:hanoi>)
  endforeach()
  add_shell_test(process.streams process/streams.sh $<TARGET_FILE:hanoi> ${HANOI_HAS_LIBSTDCXX})
  add_shell_test(process.exact_bytes process/exact_bytes.sh $<TARGET_FILE:hanoi>
    $<TARGET_FILE:submitted_shoi2008> $<TARGET_FILE:submitted_uva10795>)
endif()

if(NOT HANOI_UNIT_TESTS)
  message(STATUS "Leaving out the unit tests: sh tests/run builds and runs them")
  return()
endif()
find_package(Catch2 REQUIRED)
message(STATUS "Unit tests use Catch2 ${Catch2_VERSION}")

glob_pattern_for(tests "${CMAKE_CURRENT_SOURCE_DIR}")
file(GLOB sources CONFIGURE_DEPENDS
  "${tests}/*/*_test.cpp" "${tests}/oracles/*.cpp" "${tests}/suite/*.cpp" "${tests}/support/*.cpp")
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
