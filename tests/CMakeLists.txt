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

set(test_files
  check/cause_test.cpp
  check/failed_run_test.cpp
  check/report_test.cpp
  check/rounding_test.cpp
  cli/answer_test.cpp
  cli/check_test.cpp
  cli/check_waits_test.cpp
  cli/folder_test.cpp
  cli/moves_test.cpp
  cli/options_test.cpp
  cli/show_test.cpp
  explain/explain_tables_test.cpp
  explain/explain_test.cpp
  judge/bytes_test.cpp
  judge/input_errors_test.cpp
  judge/input_forms_test.cpp
  judge/layout_test.cpp
  judge/quote_test.cpp
  judge/tokens_test.cpp
  replay/walk_test.cpp
  solver/routes_test.cpp
  solver/shoi2008_test.cpp
  solver/trips_test.cpp
  suite/count_test.cpp
  suite/generate_test.cpp
  suite/undisputed_test.cpp
)
add_executable(unit_tests ${test_files}
  oracles/shoi2008.cpp
  oracles/uva10795.cpp
  suite/generated.cpp
  suite/wrong_shoi2008.cpp
  suite/wrong_uva10795.cpp
  support/harness.cpp
  support/report.cpp
)
target_include_directories(unit_tests PRIVATE .)
target_link_libraries(unit_tests PRIVATE hanoi_tool)
if(Catch2_VERSION VERSION_LESS 3)
  # A package of Catch2 v2 may lack the library that holds its main, so that main is built here.
  file(GENERATE OUTPUT catch_main.cpp
    CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")
  target_sources(unit_tests PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/catch_main.cpp")
  # That file holds only Catch2's own code, and optimising it more than doubles its build time.
  if(NOT MSVC)
    set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/catch_main.cpp"
      PROPERTIES COMPILE_OPTIONS -O0)
  endif()
  target_compile_definitions(unit_tests PRIVATE HANOI_CATCH2_V2)
  target_link_libraries(unit_tests PRIVATE Catch2::Catch2)
else()
  target_link_libraries(unit_tests PRIVATE Catch2::Catch2WithMain)
endif()

# Each file is one test to ctest. Catch2's catch_discover_tests would list each case, but CMake 3.25
# refuses it below a folder whose name holds a "#".
foreach(file IN LISTS test_files)
  get_filename_component(folder ${file} DIRECTORY)
  get_filename_component(name ${file} NAME_WE)
  add_test(NAME unit.${folder}.${name} COMMAND unit_tests --filenames-as-tags "[#${name}]")
  # Catch2 v2 has status 0 even when it runs nothing.
  set_tests_properties(unit.${folder}.${name} PROPERTIES FAIL_REGULAR_EXPRESSION "No tests ran")
endforeach()
