# `cmake --build build -t bench` builds these and prints the ratios. No test depends on a timing.
set(HANOI_BENCH_AGAINST "" CACHE FILEPATH "Another build of hanoi, for bench to time as well")

add_executable(benchmark EXCLUDE_FROM_ALL benchmark.cpp inputs.cpp process.cpp ratio.cpp)
# The baselines are linked as hanoi is, so that linking is no part of a ratio.
foreach(baseline baseline_empty baseline_scanf baseline_printf)
  add_executable(${baseline} EXCLUDE_FROM_ALL ${baseline}.cpp)
  target_link_options(${baseline} PRIVATE ${static_link_options})
  add_dependencies(benchmark ${baseline})
endforeach()

# CMake 3.25 refuses a target with commands of its own below a folder whose name holds a "#".
if(PROJECT_BINARY_DIR MATCHES "#")
  message(STATUS "Leaving out bench: the build folder's path holds a \"#\"")
  return()
endif()

# The submission file and its baseline are built as a judge would build them, with nothing but -O2.
add_custom_target(bench
  COMMAND "${CMAKE_CXX_COMPILER}" -O2 "${PROJECT_BINARY_DIR}/submit/uva10795.cpp"
    -o judged_submission
  COMMAND "${CMAKE_CXX_COMPILER}" -O2 "${CMAKE_CURRENT_SOURCE_DIR}/baseline_scanf.cpp"
    -o judged_scanf
  COMMAND benchmark $<TARGET_FILE:hanoi> $<TARGET_FILE:baseline_empty>
    $<TARGET_FILE:baseline_scanf> $<TARGET_FILE:baseline_printf> ./judged_submission ./judged_scanf
    ${HANOI_BENCH_AGAINST}
  USES_TERMINAL VERBATIM)
